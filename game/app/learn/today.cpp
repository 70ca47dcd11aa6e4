#include "app/learn/today.hpp"

#include <algorithm>

#include "puzzles/puzzle_themes.hpp"

namespace ferz {

DayPlan Today::plan() const {
    const DayWork done = work();
    DayPlan plan = plan_for(
        {with_.school.course().lessons,
         [this](const Lesson& lesson) { return with_.school.progress().is_finished(lesson); },
         with_.mistakes.book(), with_.rivals.ladder(), shown_rating(with_.rater.rating().current()),
         done, services_.pulse.wall(), with_.mistakes.diagnosis().weaknesses()});
    if (awaits_review_ || done.of(Chore::Review) > 0) {
        plan.steps.push_back({Chore::Review, int{done.of(Chore::Review) == 0}});
    }
    return plan;
}

bool Today::has_begun() const {
    return work().amounts != DayWork().amounts;
}

bool Today::has_game_in_progress() const {
    const LiveGame& live = with_.game.live();
    return live.is_on() && live.mode() == GameMode::Play &&
           live.tree().path_to(live.tip()).size() > 1;
}

void Today::begin(Chore chore) {
    const DayPlan today = plan();
    const auto step = std::ranges::find(today.steps, chore, &PlanStep::chore);
    const int left = step == today.steps.end() ? 0 : step->left;
    switch (chore) {
        case Chore::Mistakes: {
            std::vector<MistakeCard> due = with_.mistakes.due();
            if (left > 0 && std::ssize(due) > left) {
                due.erase(due.begin() + left, due.end());
            }
            return left > 0 ? with_.mistakes.practise(due)
                            : services_.navigator.show(with_.mistakes);
        }
        case Chore::Lesson:
            return with_.lesson.open_alone(today.lesson->id);
        case Chore::Puzzles:
            return with_.puzzles.open(today.weakness ? puzzles_for(*today.weakness) : std::nullopt,
                                      left > 0 ? std::optional(left) : std::nullopt);
        case Chore::Game:
            return has_game_in_progress() ? services_.navigator.show(Tab::Play)
                                          : with_.rivals.choose(today.opponent);
        case Chore::Review:
            return with_.review.can_open() ? with_.review.open()
                                           : services_.navigator.show(Tab::Games);
    }
}

void Today::on_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Ended) {
        awaits_review_ = with_.review.can_open();
        with_.days.note(Chore::Game, int{awaits_review_}, services_.pulse.wall());
    } else if (event.kind == GameEvent::Kind::Started || event.kind == GameEvent::Kind::TakenBack) {
        awaits_review_ = false;
    }
}

void Today::update() {
    if (awaits_review_ && with_.review.has_begun()) {
        awaits_review_ = false;
        with_.days.note(Chore::Review, 1, services_.pulse.wall());
    }
}

}  // namespace ferz
