#include "coach/exercise.hpp"

namespace ferz {
namespace {

// Two searches of equally good moves differ by about this much.
constexpr double equal_loss = 3;

Judgement compare_with_solution(Analyst& analyst, const Position& position, Move attempt,
                                Move solution) {
    const PositionInGame situation{position};
    const auto line_of = [&](Move move) {
        return preceded_by(move, analyst.study(situation.after(move)));
    };
    SearchLine best = line_of(solution);
    return compare_lines(position, line_of(attempt), std::move(best));
}

}  // namespace

Exercise::Exercise(Problem problem) : problem_(std::move(problem)) {}

void Exercise::attempt(Move move) {
    if (stage_ != Stage::Asking) {
        return;
    }
    if (move == expected()) {
        ++played_;
        hint_steps_ = 0;
        stage_ = played_ == problem_.solution.size() ? Stage::Solved : Stage::Answered;
        return;
    }
    attempt_ = move;
    stage_ = Stage::Checking;
    job_.start([from = position_on_line(), move, solution = expected()](Analyst& analyst,
                                                                        const Watch& /*watch*/) {
        return compare_with_solution(analyst, from, move, solution);
    });
}

bool Exercise::update() {
    std::optional<Judgement> judgement = job_.take();
    if (!judgement) {
        return false;
    }
    const bool is_as_good = problem_.mistake && attempt_ != problem_.mistake &&
                            judgement->loss < equal_loss && !judgement->is_fault();
    if (is_as_good || is_checkmate(position())) {
        stage_ = Stage::Solved;
        return true;
    }
    stage_ = Stage::Wrong;
    is_flawless_ = false;
    std::erase_if(judgement->causes, [](const Cause& cause) { return cause.missed; });
    if (!judgement->causes.empty()) {
        refutation_ = std::move(judgement);
    }
    return true;
}

void Exercise::reply() {
    if (stage_ == Stage::Answered) {
        ++played_;
        stage_ = Stage::Asking;
    }
}

void Exercise::retry() {
    if (stage_ == Stage::Wrong) {
        attempt_ = Move{};
        refutation_.reset();
        stage_ = Stage::Asking;
    }
}

void Exercise::ask_for_hint() {
    retry();
    if (stage_ == Stage::Asking) {
        hint_steps_ = std::min(hint_steps_ + 1, 2);
        is_flawless_ = false;
    }
}

Position Exercise::position_on_line() const {
    return Line(problem_.position, problem_.solution).before(static_cast<int>(played_));
}

Position Exercise::position() const {
    return attempt_ ? position_on_line().after(attempt_) : position_on_line();
}

Move Exercise::last_move() const {
    if (attempt_) {
        return attempt_;
    }
    return played_ == 0 ? problem_.lead_in : problem_.solution[played_ - 1];
}

}  // namespace ferz
