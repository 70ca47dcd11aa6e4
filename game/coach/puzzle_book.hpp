#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "coach/spaced_schedule.hpp"
#include "opponent/dice.hpp"
#include "opponent/glicko.hpp"
#include "puzzles/puzzle.hpp"

namespace ferz {

struct PuzzleTry {
    WallTime time{};
    std::string id;
    /// The puzzle's, at that time.
    int rating = 0;
    /// With no hint and no wrong move.
    bool is_solved = false;
    /// A try against the clock says little about strength, and is not rated.
    bool is_hurried = false;

    bool operator==(const PuzzleTry&) const = default;
};

/// How the player does on a theme, beside what their rating would predict.
struct ThemeShowing {
    PuzzleTheme theme = PuzzleTheme::Mate;
    int tried = 0;
    int solved = 0;
    /// In standard deviations. Positive for a strong theme.
    double surprise = 0;
};

/// Every puzzle that the player has tried, and the rating that follows from them.
class PuzzleBook {
public:
    /// Where the rating starts. It counts only before the first try.
    void start_from(int rating);
    /// Only the first try at a puzzle is rated. A miss brings the puzzle back the next day.
    void add(const PuzzleTry& attempt);
    void add_sprint(int solved) { best_sprint_ = std::max(best_sprint_, solved); }

    const std::vector<PuzzleTry>& tries() const { return tries_; }
    /// The rating before any puzzle, and then after each rated try.
    const std::vector<Glicko>& history() const { return history_; }
    const Glicko& rating() const { return history_.back(); }
    /// The try that led to a point of the history after the first.
    const PuzzleTry& try_behind(std::size_t point) const { return tries_[rated_.at(point - 1)]; }
    int best_sprint() const { return best_sprint_; }
    /// Null if there has been none.
    const PuzzleTry* last_try_at(const std::string& id) const;

    /// The missed puzzles that are due, the longest overdue first.
    std::vector<const Puzzle*> due_among(std::span<const Puzzle> puzzles, WallTime now) const;
    /// From the latest rated tries, the strongest theme first. Only what chance would not explain.
    std::vector<ThemeShowing> showings(std::span<const Puzzle> puzzles) const;

private:
    static constexpr double first_deviation = 400;

    std::vector<PuzzleTry> tries_;
    std::unordered_map<std::string, std::size_t> last_tries_;
    std::vector<std::size_t> rated_;
    std::vector<Glicko> history_{{.rating = 800, .deviation = first_deviation}};
    int best_sprint_ = 0;
};

struct PuzzleWish {
    int rating = 0;
    std::optional<PuzzleTheme> theme{};
    WallTime now{};
};

/// The rating of the puzzles that a player solves seven times in ten.
int suitable_rating(const Glicko& player);

/// Near the wished rating, and one that the player has not seen if there is any such.
/// `solved_long_ago` holds the FENs of those that were solved before tries were kept.
const Puzzle& choose_puzzle(std::span<const Puzzle> puzzles, const PuzzleWish& wish,
                            const PuzzleBook& book, const std::set<std::string>& solved_long_ago,
                            Dice& dice);

}  // namespace ferz
