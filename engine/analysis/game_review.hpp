#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "analysis/judgement.hpp"
#include "analysis/openings.hpp"
#include "notation/pgn_game.hpp"
#include "rules/game_end.hpp"

namespace ferz {

/// A judgement of each move of a game's main line.
struct GameReview {
    std::vector<Judgement> moves;
    std::optional<Opening> opening{};
    /// The index of the move that took the game out of the book for good.
    std::optional<std::size_t> left_book{};
    /// Nothing while the game goes on.
    std::optional<GameEnd> end{};
    /// The mover's time left after each move, where the game records it.
    std::vector<std::optional<std::chrono::milliseconds>> clocks{};
    /// The moves that were made and taken back.
    std::vector<Judgement> taken_back{};

    /// By Lichess's method, from 0 to 100.
    double accuracy(Color side) const;

    /// White's score after the move with this index.
    Score white_score_after(std::size_t index) const;

    /// The indexes of the three costliest faults, or fewer, in the order of play.
    std::vector<std::size_t> key_moments() const;

    /// Whether these are the moves of the tree's main line.
    bool matches(const GameTree& tree) const;
};

/// Takes the share of the work that is done, from 0 to 1.
using ReviewProgress = std::function<void(double)>;

/// By colour, from WhiteElo and BlackElo. Where one is missing, the other stands for both.
std::array<int, 2> ratings_in(const Tags& tags);

/// From the tags Result and Termination.
std::optional<GameEnd> end_in(const Tags& tags);

struct ReviewOptions {
    /// By colour.
    std::array<int, 2> ratings{assumed_rating, assumed_rating};
    ReviewProgress progress{};
    /// Gets each fault, with its move's index, once it is judged. Each side's costliest come first.
    std::function<void(std::size_t, const Judgement&)> on_fault{};
    /// How the game ended, where the board does not show it.
    std::optional<GameEnd> end{};
    /// Runs the work on as many threads as are spare, each with an analyst of its own, and returns
    /// when all are done. The callbacks above then come from any of them, one at a time.
    std::function<void(const std::function<void(Analyst&)>&)> spread{};
};

/// Gives nothing if the analyst was stopped.
std::optional<GameReview> review_game(Analyst& analyst, const GameTree& tree,
                                      const ReviewOptions& options = {});

}  // namespace ferz
