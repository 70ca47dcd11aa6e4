#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/learn/task_board.hpp"
#include "app/play/rater.hpp"
#include "coach/exercise_task.hpp"

namespace ferz {

/// Exercises to solve one after another.
struct ExerciseSet {
    std::string title;
    std::vector<Exercise> exercises;
    std::function<void(const Exercise&, bool flawless)> on_solved = {};
    /// At the first wrong move or hint.
    std::function<void(const Exercise&)> on_missed = {};
    std::function<void(const Exercise&)> on_skipped = {};
};

/// Asks for the moves of exercises, and shows the author's words only as they are earned. The
/// solver may go down any of the author's answers, and is then asked about the other defences.
class ExerciseSession : public TaskBoard {
public:
    ExerciseSession(const Services& shared, const Rater& rater)
        : TaskBoard(shared), rater_(rater) {}

    /// Starts at `first`, and passes over any with no legal move. False if that leaves none.
    bool open(ExerciseSet set, std::size_t first = 0);

    const ExerciseSet& set() const { return set_; }
    std::size_t index() const { return index_; }
    const Exercise& exercise() const { return set_.exercises[index_]; }
    bool is_last() const { return !playable_from(index_ + 1); }
    /// The engine is looking for the answer, and there is no task yet.
    bool is_preparing() const { return preparing_.is_pending(); }
    /// Every question of this exercise is answered.
    bool is_finished() const {
        return !is_preparing() && is_solved() && waiting_.empty() && !reply_due_;
    }
    /// One is answered, and `advance` asks the next.
    bool has_next_question() const {
        return !is_preparing() && is_solved() && !waiting_.empty() && !reply_due_;
    }
    bool is_flawless() const { return is_flawless_; }

    std::string prompt() const;
    /// The author's latest words on the moves so far, and on a wrong try.
    std::vector<std::string> notes() const;
    /// What the answer was, once it is found. One who reads no notation is told only of an answer
    /// other than their own.
    std::string conclusion() const;

    /// To the next question of a solved exercise, or else to the next exercise, and at last back.
    void advance() override;

    void on_update() override;
    bool on_key(std::string_view key) override;
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;
    void on_square(Square square) override;

private:
    std::optional<std::size_t> playable_from(std::size_t index) const;
    WayThrough way() const { return way_through(exercise().tree, asked_, runner().spot()); }
    bool reads_notation() const { return rater_.strength() >= notation_rating; }
    std::string moves_text(const std::vector<NodeId>& line) const;
    void start(std::size_t index);
    void ask(NodeId node);
    void note_any_miss();
    void on_solved() override;
    bool awaits_enter() const override { return is_finished() || has_next_question(); }

    const Rater& rater_;
    ExerciseSet set_;
    std::size_t index_ = 0;
    NodeId asked_ = GameTree::root;
    std::deque<NodeId> waiting_;
    /// When the first of those is asked by itself, as the reply to the solver's own variation.
    std::optional<Instant> reply_due_;
    int defences_left_ = 0;
    bool is_flawless_ = true;
    Job<Exercise> preparing_{services.executor};
};

}  // namespace ferz
