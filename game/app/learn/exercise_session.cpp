#include "app/learn/exercise_session.hpp"

#include "analysis/tactic.hpp"

namespace ferz {

void ExerciseSession::open(ExerciseSet set, std::size_t first) {
    if (first < set.problems.size()) {
        set_ = std::move(set);
        start(first);
        services.navigator.show(Screen::Exercise);
    }
}

std::string ExerciseSession::prompt() const {
    const Language& language = services.language();
    const bool is_white = runner().player() == White;
    if (problem().mistake) {
        return language.format(
            "You played {}. Find a better move.",
            services.coach_words().moves(problem().position, std::array{problem().mistake}));
    }
    if (!Line(problem().position, problem().solution).attacker_mates()) {
        return is_white ? language.tr("White to move and win material.")
                        : language.tr("Black to move and win material.");
    }
    const std::size_t moves = (problem().solution.size() + 1) / 2;
    return is_white ? language.plural("White mates in {} move.", "White mates in {} moves.", moves)
                    : language.plural("Black mates in {} move.", "Black mates in {} moves.", moves);
}

std::string ExerciseSession::conclusion() const {
    const CoachWords words = services.coach_words();
    std::string solution = words.moves(problem().position, problem().solution);
    if (runner().found_another_way()) {
        return services.language().format("Your move is as good as {}.", solution);
    }
    // One move of a longer line proves nothing, but a puzzle's solution is whole.
    const Line line(problem().position, problem().solution);
    if (const std::vector<Tactic> tactics = find_tactics(line);
        !problem().mistake && !tactics.empty() && tactics.front().motif != Motif::Mate) {
        solution += '\n' + words.describe(line, tactics.front());
    }
    return solution;
}

void ExerciseSession::advance() {
    is_last() ? services.navigator.back() : start(index_ + 1);
}

void ExerciseSession::go_on() {
    if (is_solved()) {
        advance();
    }
}

void ExerciseSession::start(std::size_t index) {
    index_ = index;
    begin(task_of(problem()));
}

}  // namespace ferz
