#pragma once

#include <optional>
#include <vector>

#include "coach/analyst_work.hpp"
#include "coach/task_spot.hpp"
#include "play/game_record.hpp"

namespace ferz {

struct TaskEvent {
    enum class Kind { Moved, WentWrong, Solved };

    Kind kind = Kind::Moved;
    // For Moved, by either side.
    Position before{};
    Move move{};
};

/// Plays one task with the player: takes a move, judges it, waits so that it can be seen, and
/// replies. A wrong try is answered on the board and then taken back. It has no clock of its own,
/// and searches only in the background.
class TaskRunner {
public:
    enum class State {
        /// The player is to move or to click.
        Asking,
        /// The try stands on the board while the engine looks at it.
        Judging,
        /// The try was right, and the reply is due.
        Replying,
        /// The try was wrong. The answer to it is being played, and then both are taken back.
        Refuting,
        Solved,
    };

    TaskRunner(Executor& executor, Task task, TaskSetting setting = {});

    /// While Asking. A move that the rules refuse gives feedback too.
    void play(MoveAttempt attempt, Instant now);
    /// A press on a square. It answers a task that asks for a click, and cuts a refutation short.
    void click(Square square);
    /// Points at the piece, and when asked again at the move.
    void ask_for_hint();
    /// Plays the last wrong try and the answer to it once more.
    void show_again(Instant now);
    /// From the start, in the next variation of an ending and with other replies in an opening.
    void restart();

    void update(Instant now);
    /// When `update` has something to do; never while it waits for the player.
    std::optional<Instant> next_update(Instant now) const;
    /// Whether the engine is at work on a try or a hint.
    bool is_thinking() const { return judging_.is_pending() || hinting_.is_pending(); }
    /// What has happened since the last call, in order.
    std::vector<TaskEvent> take_events() { return std::exchange(events_, {}); }

    const Task& task() const { return spot_.task; }
    const TaskSpot& spot() const { return spot_; }
    State state() const { return state_; }
    Color player() const { return task().start().side_to_move(); }
    /// What is on the board, which may be a try and the answer to it.
    Position position() const;
    /// The last move that is not a pass.
    Move last_move() const;
    bool has_moved() const { return spot_.plies > 0; }
    /// About the last try. It stays until the next one.
    const std::optional<TaskFeedback>& feedback() const { return feedback_; }
    bool can_show_again() const;

    /// 1 once the piece has been asked for, and 2 once the move has.
    int hint_steps() const { return hint_steps_; }
    bool can_hint() const { return is_players_turn() && hint_steps_ < 2; }
    /// Empty until one has been asked for and found.
    const std::optional<MoveAttempt>& hint() const { return hint_; }

    /// No wrong move and no hint so far. Starting again does not restore it.
    bool is_flawless() const { return is_flawless_; }
    /// Solved by a move of the player's own, so that praise for the listed one would not fit.
    bool found_another_way() const;

private:
    bool is_players_turn() const { return state_ == State::Asking || state_ == State::Refuting; }
    void show(Move move);
    void follow(Ruling ruling, Instant now);
    void play_reply();
    void refute_further(Instant now);
    void take_back();
    void finish();
    void forget_hint();

    Task original_;
    TaskSpot spot_;
    State state_ = State::Asking;
    /// On the board beyond `spot_`: a try that is not accepted, and the answer to it.
    std::vector<Move> shown_;
    Ruling accepted_;
    Instant due_;
    std::optional<TaskFeedback> feedback_;
    std::optional<MoveAttempt> hint_;
    int hint_steps_ = 0;
    bool is_flawless_ = true;
    std::vector<TaskEvent> events_;
    Job<Ruling> judging_;
    Job<MoveAttempt> hinting_;
};

}  // namespace ferz
