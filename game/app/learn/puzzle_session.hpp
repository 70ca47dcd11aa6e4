#pragma once

#include <optional>
#include <string>

#include "app/learn/task_board.hpp"
#include "app/play/rater.hpp"
#include "store/day_book.hpp"
#include "store/practice_store.hpp"
#include "store/puzzle_file.hpp"

namespace ferz {

/// Puzzles one after another, chosen to suit the player: at leisure, as part of the day's plan, or
/// against the clock.
class PuzzleSession : public TaskBoard {
public:
    static constexpr std::chrono::minutes sprint_time{3};

    PuzzleSession(const Services& shared, PuzzleFile& file, const PracticeStore& practice,
                  DayBook& days, const Rater& rater)
        : TaskBoard(shared), file_(file), practice_(practice), days_(days), rater_(rater) {}

    const PuzzleBook& book() const { return file_.value(); }
    /// Until a puzzle has been tried, it follows from the rating in games.
    Glicko rating() const;
    std::size_t solved_count(std::optional<PuzzleTheme> theme = std::nullopt) const;
    std::size_t due_count() const;

    /// With no count it goes on until the player leaves.
    void open(std::optional<PuzzleTheme> theme, std::optional<int> count = std::nullopt);
    void open_sprint();
    void on_update() override;

    const Puzzle& puzzle() const { return *puzzle_; }
    std::string prompt() const;
    /// Once it is solved.
    std::string conclusion() const;
    /// It was missed on an earlier day.
    bool has_come_back() const { return has_come_back_; }
    /// What this puzzle did to a rating that has settled.
    std::optional<int> points() const { return points_; }
    std::optional<int> count() const { return count_; }
    /// Counted from 1.
    int number() const { return number_; }
    bool is_last() const { return count_ == number_; }
    /// To the next puzzle. One that is left unsolved counts as a miss.
    void advance() override;

    struct Sprint {
        Instant end;
        int solved = 0;
        bool is_over = false;
        bool has_set_record = false;
    };
    const std::optional<Sprint>& sprint() const { return sprint_; }
    Millis time_left() const;

    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;

private:
    void start_next();
    const Puzzle& choose();
    void record(bool is_solved);
    void update_sprint();
    void on_solved() override;
    bool awaits_enter() const override { return is_solved() && !sprint_; }

    PuzzleFile& file_;
    const PracticeStore& practice_;
    DayBook& days_;
    const Rater& rater_;
    std::optional<PuzzleTheme> theme_;
    std::optional<int> count_;
    std::optional<Sprint> sprint_;
    int number_ = 0;

    const Puzzle* puzzle_ = nullptr;
    PuzzleLine line_;
    bool has_come_back_ = false;
    bool is_recorded_ = false;
    std::optional<int> points_;
    /// In a sprint, when the next puzzle comes.
    std::optional<Instant> moves_on_at_;
};

}  // namespace ferz
