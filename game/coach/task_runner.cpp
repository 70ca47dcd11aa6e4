#include "coach/task_runner.hpp"

#include <algorithm>

#include "coach/task_judge.hpp"

namespace ferz {
namespace {

constexpr Millis pause_before_reply{500};
constexpr Millis pause_within_refutation{900};
constexpr Millis pause_before_take_back{1600};
constexpr Millis pause_between_looks_at_engine{20};

}  // namespace

TaskRunner::TaskRunner(Executor& executor, Task task, TaskSetting setting)
    : original_(std::move(task)),
      spot_(variation_of(original_, setting.seed), setting),
      judging_(executor),
      hinting_(executor) {}

void TaskRunner::play(MoveAttempt attempt, Instant now) {
    if (state_ != State::Asking || task().goal == TaskGoal::Click) {
        return;
    }
    const auto move = try_move(spot_.game, spot_.node, attempt);
    if (!move) {
        feedback_ = {
            .kind = TaskFeedback::Kind::Refused, .position = position(), .refusal = move.error()};
        if (task().goal == TaskGoal::Refused && std::ranges::count(task().moves[0], attempt) > 0) {
            finish();
        }
        return;
    }
    feedback_.reset();
    show(*move);
    due_ = now + pause_before_reply;
    if (std::optional<Ruling> ruling = ruling_at_sight(spot_, *move)) {
        follow(std::move(*ruling), now);
        return;
    }
    state_ = State::Judging;
    judging_.start(
        with_analyst([spot = spot_, tried = *move](Analyst& analyst, const Watch& /*watch*/) {
            return ruling_on(analyst, spot, tried);
        }));
}

void TaskRunner::click(Square square) {
    if (state_ == State::Refuting) {
        take_back();
    }
    if (state_ != State::Asking || task().goal != TaskGoal::Click) {
        return;
    }
    feedback_.reset();
    if (!contains(task().squares, square)) {
        feedback_ = TaskFeedback{.kind = TaskFeedback::Kind::WrongSquare, .square = square};
        is_flawless_ = false;
        events_.push_back({TaskEvent::Kind::WentWrong});
        return;
    }
    forget_hint();
    spot_.squares_left &= ~bit(square);
    if (spot_.squares_left == 0) {
        finish();
    }
}

void TaskRunner::ask_for_hint() {
    if (!can_hint()) {
        return;
    }
    if (state_ == State::Refuting) {
        take_back();
    }
    is_flawless_ = false;
    // A square to click, or the one piece that may move, leaves no smaller hint to give.
    const bool has_one_step = task().goal == TaskGoal::Click || task().goal == TaskGoal::Visit;
    hint_steps_ += has_one_step ? 2 : 1;
    if (hint_ || hinting_.is_pending()) {
        return;
    }
    hint_ = next_step_at_sight(spot_);
    if (!hint_) {
        hinting_.start(with_analyst([spot = spot_](Analyst& analyst, const Watch& /*watch*/) {
            return next_step(analyst, spot);
        }));
    }
}

bool TaskRunner::can_show_again() const {
    return state_ == State::Asking && feedback_ && !feedback_->answer.empty() &&
           !feedback_->starts_again;
}

void TaskRunner::show_again(Instant now) {
    if (can_show_again()) {
        show(feedback_->tried);
        state_ = State::Refuting;
        due_ = now + pause_within_refutation;
    }
}

void TaskRunner::restart() {
    judging_.cancel();
    forget_hint();
    TaskSetting setting = spot_.setting;
    ++setting.seed;
    spot_ = TaskSpot(variation_of(original_, setting.seed), setting);
    shown_.clear();
    feedback_.reset();
    state_ = State::Asking;
}

void TaskRunner::update(Instant now) {
    if (const std::optional<MoveAttempt> found = hinting_.take()) {
        hint_ = found;
    }
    if (std::optional<Ruling> ruling = judging_.take()) {
        follow(std::move(*ruling), now);
    }
    if (state_ == State::Replying && now >= due_) {
        play_reply();
    } else if (state_ == State::Refuting && now >= due_) {
        refute_further(now);
    }
}

std::optional<Instant> TaskRunner::next_update(Instant now) const {
    if (is_thinking()) {
        return now + pause_between_looks_at_engine;
    }
    const bool waits = state_ == State::Replying || state_ == State::Refuting;
    return waits ? std::optional(std::max(now, due_)) : std::nullopt;
}

Position TaskRunner::position() const {
    Position position = spot_.position();
    for (const Move move : shown_) {
        position.play(move);
    }
    return position;
}

Move TaskRunner::last_move() const {
    if (!shown_.empty()) {
        return shown_.back();
    }
    const GameTree& game = spot_.game;
    if (spot_.node == GameTree::root) {
        return task().lead_in;
    }
    return game.move(game.move(spot_.node).is_null() ? game.parent(spot_.node) : spot_.node);
}

bool TaskRunner::found_another_way() const {
    return state_ == State::Solved && feedback_ && feedback_->kind == TaskFeedback::Kind::AsGood;
}

void TaskRunner::show(Move move) {
    events_.push_back({TaskEvent::Kind::Moved, position(), move});
    shown_.push_back(move);
}

void TaskRunner::follow(Ruling ruling, Instant now) {
    feedback_ = ruling.feedback;
    if (ruling.is_wrong()) {
        is_flawless_ = false;
        events_.push_back({TaskEvent::Kind::WentWrong});
        state_ = State::Refuting;
        due_ = now + (feedback_->answer.empty() ? pause_before_take_back : pause_within_refutation);
        return;
    }
    forget_hint();
    spot_.play(shown_.front());
    shown_.clear();
    accepted_ = std::move(ruling);
    state_ = State::Replying;
    if (!accepted_.reply || accepted_.reply.is_null()) {
        play_reply();
    }
}

void TaskRunner::play_reply() {
    if (const Move reply = accepted_.reply) {
        if (!reply.is_null()) {
            events_.push_back({TaskEvent::Kind::Moved, position(), reply});
        }
        spot_.play(reply);
    }
    state_ = State::Asking;
    if (accepted_.solves) {
        finish();
    }
}

void TaskRunner::refute_further(Instant now) {
    const std::vector<Move>& answer = feedback_->answer;
    if (shown_.size() > answer.size()) {
        take_back();
        return;
    }
    show(answer[shown_.size() - 1]);
    due_ = now + (shown_.size() > answer.size() ? pause_before_take_back : pause_within_refutation);
}

void TaskRunner::take_back() {
    shown_.clear();
    state_ = State::Asking;
    if (feedback_->starts_again) {
        forget_hint();
        spot_ = TaskSpot(spot_.task, spot_.setting);
    }
}

void TaskRunner::finish() {
    forget_hint();
    state_ = State::Solved;
    events_.push_back({TaskEvent::Kind::Solved});
}

void TaskRunner::forget_hint() {
    hinting_.cancel();
    hint_.reset();
    hint_steps_ = 0;
}

}  // namespace ferz
