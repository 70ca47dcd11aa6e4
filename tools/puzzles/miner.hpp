#pragma once

#include <vector>

#include "opponent/intuition.hpp"
#include "prover.hpp"
#include "stock.hpp"

namespace ferz {

/// Lets the opponent's model play itself, and tries each move that comes to its mind as the start
/// of a puzzle.
class Miner {
public:
    explicit Miner(PuzzleStock& stock) : stock_(stock) {}

    /// The puzzles of one game that the stock wanted. They are added to it.
    std::vector<Puzzle> mine_game(std::uint64_t seed);

private:
    /// A move, and how the other side then stands by a very short search.
    struct Trial {
        Idea idea;
        int answer_score = 0;
        Move answer{};
        bool is_rare = false;
    };

    std::vector<Trial> trials_in(const GameSoFar& game, int rating);
    std::optional<Puzzle> puzzle_after(const Position& before, const Trial& trial);
    std::optional<Puzzle> accept(const std::optional<PuzzleLine>& line, bool is_defence);
    static Move level_move(const Position& position, const std::vector<Trial>& trials,
                           int wanted_lead, Dice& dice);

    PuzzleStock& stock_;
    Prover prover_;
};

}  // namespace ferz
