#include "app/learn/level_check.hpp"

#include <utility>

namespace ferz {

bool LevelCheck::open(int level) {
    std::vector<LevelProbe> due =
        probes_due(school_.course().lessons, school_.progress().attained(), level);
    if (due.empty()) {
        return false;
    }
    level_ = level;
    probes_ = std::move(due);
    known_.clear();
    ask(0);
    services.navigator.show(*this);
    return true;
}

void LevelCheck::advance() {
    if (is_passed()) {
        for (const Lesson& lesson : probes_[index_].lessons) {
            known_.push_back(known_key(lesson));
        }
    }
    index_ + 1 < count() ? ask(index_ + 1) : finish();
}

void LevelCheck::on_move(MoveAttempt attempt) {
    TaskBoard::on_move(attempt);
    // For someone who is sure of the rules, a refused move is a slip of the hand.
    const bool is_refused = runner().feedback() && runner().feedback()->refusal;
    broke_a_rule_ = broke_a_rule_ || (is_refused && level_ < level_with_the_rules);
}

void LevelCheck::ask(std::size_t index) {
    index_ = index;
    broke_a_rule_ = false;
    begin(task());
}

void LevelCheck::finish() {
    const Language& language = services.language();
    const std::string result =
        known_.empty()
            ? language.tr("Thank you. The lessons will go through all this step by step.")
            : language.plural("You can skip {} lesson. Whatever you skip stays open on your path.",
                              "You can skip {} lessons. Whatever you skip stays open on your path.",
                              known_.size());
    known_.push_back(level_check_key(level_));
    school_.progress().raise(known_, 1);
    days_.note(Chore::Check, 1, services.pulse.wall());
    services.navigator.show(Tab::Learn);
    services.notices.post({result, Tone::Good});
}

}  // namespace ferz
