#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "notation/pgn_game.hpp"

namespace ferz {

/// Moves from a start, for one colour.
struct RepertoireLine {
    Color side = White;
    Position start = Position::start();
    std::vector<Move> moves{};

    /// The moves up to `node`, or up to a pass.
    static RepertoireLine up_to(const GameTree& tree, NodeId node, Color side);

    bool is_own(std::size_t ply) const { return (start.side_to_move() == side) == (ply % 2 == 0); }
    GameTree tree() const;
    Position end() const;

    bool operator==(const RepertoireLine&) const = default;
};

/// What a walk through a whole repertoire needs of one move. A tree's node is twenty times as
/// large.
struct ChapterStep {
    Key before = 0;
    Key after = 0;
    NodeId node = GameTree::root;
    Move move{};
    bool is_own = false;
};

/// A part of a repertoire: a game of PGN, kept whole, and the colour that it prepares. It never
/// changes, so threads and undo share it.
class Chapter {
public:
    Chapter(Color side, PgnGame game);

    Color side() const { return side_; }
    const PgnGame& game() const { return game_; }
    const GameTree& tree() const { return game_.tree; }
    /// With its colour in the tag Orientation.
    const std::string& pgn() const { return pgn_; }
    /// Empty if it has none.
    std::string name() const;

    /// The moves that count as preparation, each after its parent. A pass and a move of the
    /// player's that is marked ? or ?? do not, nor does what follows them.
    const std::vector<ChapterStep>& prepared() const { return prepared_; }
    std::size_t marked_mistakes() const { return marked_mistakes_; }
    bool is_own(NodeId node) const { return tree().position(node).side_to_move() != side_; }

    /// By its name. A chapter with none belongs where its first two plies are.
    bool is_home_of(const Chapter& other) const;
    /// With all the moves, notes and tags of both.
    Chapter joined_with(const Chapter& other) const;
    /// Without this move and what follows it, wherever the position comes up.
    Chapter without(Key position, Move move) const;
    Chapter named(const std::string& name) const;

private:
    Color side_;
    PgnGame game_;
    std::string pgn_;
    std::vector<ChapterStep> prepared_;
    std::size_t marked_mistakes_ = 0;
};

using SharedChapter = std::shared_ptr<const Chapter>;

/// For the colour that the game's Orientation tag names, or else for `side`.
SharedChapter chapter_of(PgnGame game, Color side);
SharedChapter chapter_of(const RepertoireLine& line);

}  // namespace ferz
