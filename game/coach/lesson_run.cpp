#include "coach/lesson_run.hpp"

#include <algorithm>
#include <memory>

#include "rules/move_generation.hpp"
#include "search/searcher.hpp"

namespace ferz {
namespace {

template <typename Test>
Move first_move_that(const Position& position, Test test) {
    const MoveList moves = legal_moves(position);
    const auto* found = std::find_if(moves.begin(), moves.end(), test);
    return found == moves.end() ? Move{} : *found;
}

Move first_quiet_move(const Position& position) {
    return first_move_that(position, [&](Move move) { return !position.is_capture(move); });
}

// The first step of a shortest way to any of the targets. It searches outward from them.
Square step_towards(const Position& position, Square from, Bitboard targets) {
    const Piece piece = position.piece_on(from);
    const Bitboard occupied = position.occupied() ^ bit(from);
    for (Bitboard ring = targets, seen = targets; ring != 0; seen |= ring) {
        if (const Bitboard steps = attacks(piece, from, occupied) & ring) {
            return first_square(steps);
        }
        Bitboard next = 0;
        for (const Square square : Squares(ring)) {
            next |= attacks(piece, square, occupied);
        }
        ring = next & ~seen & ~occupied;
    }
    return from;
}

std::optional<TaskSlip> slip_in_mating(const Position& after, TaskGoal goal) {
    const MoveList answers = legal_moves(after);
    if (answers.empty()) {
        return after.in_check() ? std::nullopt : std::optional(TaskSlip{TaskSlip::Kind::Stalemate});
    }
    if (goal == TaskGoal::Mate) {
        return after.in_check() ? TaskSlip{TaskSlip::Kind::NotMate, NoSquare, answers[0]}
                                : TaskSlip{TaskSlip::Kind::NoCheck};
    }
    if (const Move capture =
            first_move_that(after, [&](Move move) { return after.is_capture(move); })) {
        return TaskSlip{TaskSlip::Kind::PieceLost, NoSquare, capture};
    }
    return claims_in(after, {}).fifty_moves ? std::optional(TaskSlip{TaskSlip::Kind::FiftyMoves})
                                            : std::nullopt;
}

}  // namespace

LessonEngine make_lesson_engine() {
    constexpr std::size_t hash_megabytes = 4;
    static constexpr std::uint64_t nodes = 100'000;
    return [searcher = std::make_shared<Searcher>(hash_megabytes)](const Position& position,
                                                                   KeyHistory earlier) {
        SearchLimits limits;
        limits.nodes = nodes;
        return searcher->search(position, earlier, limits).best_move();
    };
}

TaskRun::TaskRun(const LessonTask& task, LessonEngine engine)
    : task_(&task),
      engine_(std::move(engine)),
      game_(task.opening),
      start_(game_.line_end()),
      node_(start_),
      squares_left_(task.squares),
      visitor_(task.piece) {}

void TaskRun::click(Square square) {
    if (task_->goal != TaskGoal::Click || state_ != State::PlayersTurn) {
        return;
    }
    slip_.reset();
    if (!contains(task_->squares, square)) {
        slip_ = TaskSlip{TaskSlip::Kind::WrongSquare, square};
    }
    squares_left_ &= ~bit(square);
    state_ = is_goal_reached() ? State::Solved : State::PlayersTurn;
}

void TaskRun::play(MoveAttempt attempt) {
    if (task_->goal == TaskGoal::Click || state_ != State::PlayersTurn) {
        return;
    }
    refusal_.reset();
    slip_.reset();
    const auto move = try_move(game_, node_, attempt);
    if (!move) {
        refusal_ = move.error();
        if (task_->goal == TaskGoal::Refused &&
            std::count(task_->moves.front().begin(), task_->moves.front().end(), attempt) > 0) {
            state_ = State::Solved;
        }
        return;
    }
    slip_ = slip_in(*move);
    node_ = game_.add(node_, *move);
    if (slip_) {
        state_ = State::TakingBack;
        return;
    }
    visitor_ = move->to();
    squares_left_ &= ~bit(move->to());
    state_ = is_goal_reached() ? State::Solved : State::Replying;
    if (state_ == State::Replying && task_->goal == TaskGoal::Visit && !position().in_check()) {
        node_ = game_.add(node_, Move::null());
        state_ = State::PlayersTurn;
    }
}

std::optional<Move> TaskRun::go_on() {
    if (state_ == State::TakingBack) {
        node_ = slip_ && slip_->kind == TaskSlip::Kind::FiftyMoves ? start_ : game_.parent(node_);
        state_ = State::PlayersTurn;
    }
    if (state_ != State::Replying) {
        return std::nullopt;
    }
    const Move move = reply();
    node_ = game_.add(node_, move);
    state_ = is_goal_reached() ? State::Solved : State::PlayersTurn;
    return move;
}

MoveAttempt TaskRun::hint() const {
    if (state_ != State::PlayersTurn) {
        return {};
    }
    Move move{};
    switch (task_->goal) {
        case TaskGoal::Click:
            return {first_square(squares_left_), first_square(squares_left_)};
        case TaskGoal::Visit:
            return {visitor_, step_towards(position(), visitor_, squares_left_)};
        case TaskGoal::Moves:
        case TaskGoal::Refused:
            return task_->moves.at(plies_played()).front();
        case TaskGoal::Check:
        case TaskGoal::Mate:
            move = first_move_that(position(), [this](Move tried) { return !slip_in(tried); });
            break;
        case TaskGoal::Win:
        default:
            move = engine_(position(), game_.keys_before(node_));
            break;
    }
    return {move.from(), move.to(), move.promotion()};
}

Move TaskRun::last_move() const {
    return game_.move(game_.move(node_).is_null() ? game_.parent(node_) : node_);
}

std::size_t TaskRun::plies_played() const {
    return static_cast<std::size_t>(position().ply() - game_.position(start_).ply());
}

bool TaskRun::is_listed(Move move) const {
    const std::vector<MoveAttempt>& accepted = task_->moves.at(plies_played());
    return std::any_of(accepted.begin(), accepted.end(), [&](MoveAttempt attempt) {
        return try_move(position(), attempt).value_or(Move{}) == move;
    });
}

std::optional<TaskSlip> TaskRun::slip_in(Move move) const {
    const Position after = position().after(move);
    const auto unless = [](bool is_right, TaskSlip::Kind kind) {
        return is_right ? std::nullopt : std::optional(TaskSlip{kind});
    };
    switch (task_->goal) {
        case TaskGoal::Visit:
            if (move.from() != visitor_) {
                return TaskSlip{TaskSlip::Kind::WrongPiece};
            }
            return unless(!after.in_check() || first_quiet_move(after), TaskSlip::Kind::OtherMove);
        case TaskGoal::Check:
            return unless(after.in_check(), TaskSlip::Kind::NoCheck);
        case TaskGoal::Mate:
        case TaskGoal::Win:
            return slip_in_mating(after, task_->goal);
        default:
            return unless(is_listed(move), TaskSlip::Kind::OtherMove);
    }
}

bool TaskRun::is_goal_reached() const {
    switch (task_->goal) {
        case TaskGoal::Click:
        case TaskGoal::Visit:
            return squares_left_ == 0;
        case TaskGoal::Moves:
            return plies_played() == task_->moves.size();
        case TaskGoal::Win:
            return is_checkmate(position());
        default:
            return true;
    }
}

Move TaskRun::reply() const {
    if (task_->goal == TaskGoal::Visit) {
        return first_quiet_move(position());
    }
    if (task_->goal == TaskGoal::Moves) {
        return try_move(position(), task_->moves.at(plies_played()).front()).value();
    }
    return engine_(position(), game_.keys_before(node_));
}

}  // namespace ferz
