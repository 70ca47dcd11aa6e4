#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "repertoire/chapter.hpp"

namespace ferz {

/// A move that a chapter has in some position. Of several, the first that says something of it.
struct PreparedMove {
    Move move{};
    /// The position that it leads to.
    Key after = 0;
    const Chapter* chapter = nullptr;
    NodeId node = GameTree::root;

    const Annotation& notes() const { return chapter->tree().annotation(node); }
};

/// The move by which a game left the repertoire for good.
struct RepertoireExit {
    enum class Kind { PlayerLeft, OpponentLeft, LineEnded };

    Kind kind = Kind::LineEnded;
    /// For LineEnded, the line's last move.
    NodeId node = GameTree::root;
    /// What the repertoire has in its place.
    Move prepared{};
};

/// The chapters of one colour as a tree of positions, in which transpositions join.
class Preparation {
public:
    /// Takes those of `chapters` that are for `side`.
    Preparation(Color side, std::span<const SharedChapter> chapters);

    Color side() const { return side_; }
    const std::vector<SharedChapter>& chapters() const { return chapters_; }
    /// The usual one, unless every chapter starts elsewhere.
    Position start() const;

    bool has(Key position) const { return places_[place_of(position)].is_used != 0; }
    std::span<const PreparedMove> moves_in(Key position) const;
    /// Null if it is not prepared.
    const PreparedMove* find(Key position, Move move) const;
    /// A number below `most_moves` for each move that it has handed out, to index a table by.
    std::size_t number_of(const PreparedMove& move) const {
        return static_cast<std::size_t>(&move - moves_.data());
    }
    std::size_t most_moves() const { return moves_.size(); }
    /// Whether the player has a move ready for some reply, in a position with the opponent to move.
    bool goes_on_from(Key position) const;
    /// How many of its lines end in a move that `other` lacks.
    std::size_t lines_beyond(const Preparation& other) const;

    /// For the main line. Nothing if it never was in the repertoire, or still is at its end.
    std::optional<RepertoireExit> exit_of(const GameTree& game) const;

private:
    /// A position, and its run of `moves_`.
    struct Place {
        Key position = 0;
        std::uint32_t first = 0;
        std::uint32_t count : 31 = 0;
        std::uint32_t is_used : 1 = 0;
    };

    /// Where the position is, or else would be put.
    std::size_t place_of(Key position) const;
    Place& claim(Key position);

    Color side_;
    std::vector<SharedChapter> chapters_;
    /// A flat hash table. Each edit builds it anew, and a map of vectors takes several frames.
    std::vector<Place> places_;
    std::vector<PreparedMove> moves_;
};

}  // namespace ferz
