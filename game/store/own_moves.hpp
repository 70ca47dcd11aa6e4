#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "store/library.hpp"

namespace ferz {

/// How the games in which a move was made ended for the player.
struct MoveResults {
    Move move{};
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int games() const { return won + drawn + lost; }
    /// From 0 to 1.
    double score() const { return (won + drawn / 2.0) / games(); }

    bool operator==(const MoveResults&) const = default;
};

/// The moves of the player's finished games, by position, so that a question takes no reading.
class OwnMoves {
public:
    /// Memory is bounded: where the games have more plies than this, only the start of each is
    /// kept, but never fewer than `fewest_plies`.
    static constexpr std::size_t most_plies = 3'000'000;
    static constexpr std::size_t fewest_plies = 30;

    /// For the games that are listed now. It reads only those that it lacks, and what a stopped
    /// reading returns is of no use.
    OwnMoves updated(const Library& library, std::span<const GameSummary> listed,
                     const Watch& watch = {}) const;

    /// Of the games in which the player had `side`, the commonest first. A game that reaches the
    /// position twice counts once.
    std::vector<MoveResults> in(const Position& position, Color side) const;

    std::size_t game_count() const { return games_.size(); }

private:
    struct Game {
        GameIdentity identity = 0;
        Color side = White;
        Outcome outcome = Outcome::Drawn;
    };

    struct Ply {
        Key before = 0;
        std::uint32_t game = 0;
        std::uint16_t number = 0;
        Move move{};
    };

    void add_game(const GameSummary& summary, const GameTree& tree, std::size_t plies);

    std::vector<Game> games_;
    /// By position, then game, then number.
    std::vector<Ply> plies_;
};

}  // namespace ferz
