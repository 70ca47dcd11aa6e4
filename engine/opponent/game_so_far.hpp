#pragma once

#include <optional>
#include <vector>

#include "rules/game_tree.hpp"
#include "rules/outcome.hpp"

namespace ferz {

struct PastMove {
    Move move{};
    PieceType piece = NoPieceType;
    PieceType captured = NoPieceType;
};

/// The opponent's own copy of a game. People react to the last few moves, so the position alone
/// would not do.
class GameSoFar {
public:
    GameSoFar() = default;
    explicit GameSoFar(const Position& start) : start_(start), position_(start) {}

    /// The line that leads to `node`.
    GameSoFar(const GameTree& tree, NodeId node);

    void play(Move move);

    /// The game as it stood that many plies ago, or nothing if that is before its start.
    std::optional<GameSoFar> rewound(std::size_t plies) const;

    /// The same past, with another position on the board.
    GameSoFar seen_as(const Position& position) const;

    const Position& start() const { return start_; }
    const Position& position() const { return position_; }
    std::vector<Move> moves() const;
    KeyHistory earlier() const { return earlier_; }

    /// The last move is 1 ply ago. Before the start there is a PastMove with no move.
    PastMove plies_ago(std::size_t plies) const {
        return plies <= moves_.size() ? moves_[moves_.size() - plies] : PastMove{};
    }

private:
    Position start_;
    Position position_;
    std::vector<Key> earlier_;
    std::vector<PastMove> moves_;
};

}  // namespace ferz
