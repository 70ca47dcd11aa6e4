#pragma once

#include <map>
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
    };

    std::vector<Trial> trials_of(const Position& position, const std::vector<Idea>& ideas);
    std::optional<Puzzle> scarce_puzzle_near(const Position& position, Dice& dice);
    std::optional<Puzzle> puzzle_on(PuzzleThemes wanted, const Position& position,
                                    const MoveList& lead_ins);
    std::optional<Puzzle> evened_out(const Position& before, Move lead_in);
    std::optional<Puzzle> any_puzzle_in(const Position& position, const std::vector<Trial>& trials);
    std::optional<Puzzle> puzzle_after(const Position& before, const Trial& trial);
    std::optional<Puzzle> accept(const std::optional<PuzzleLine>& line, bool is_defence);
    static Move level_move(const Position& position, const std::vector<Trial>& trials,
                           int wanted_lead, Dice& dice);

    PuzzleStock& stock_;
    Prover prover_;
    /// How often each has been searched, for the present position of the game.
    std::map<unsigned, int> blows_tried_;
};

}  // namespace ferz
