#include "app/learn/today.hpp"

#include <algorithm>
#include <utility>

#include "app/play/welcome.hpp"
#include "app/repertoire/repertoire_shelf.hpp"
#include "puzzles/puzzle_themes.hpp"

namespace ferz {

DayPlan Today::plan() const {
    const DayWork done = work();
    DayPlan plan = plan_for({with_.school.course().lessons, with_.school.progress().attained(),
                             with_.mistakes.book(), with_.rivals.ladder(), rating(), level(), done,
                             services_.pulse.wall(), with_.mistakes.diagnosis().weaknesses(),
                             static_cast<int>(with_.repertoire.due_count())});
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

bool Today::invites() const {
    return has_come_back_ && finds_board_idle() && !leads();
}

bool Today::leads() const {
    return with_.rater.knows_player() && rating() < level_with_the_moves && finds_board_idle() &&
           with_.game.live().record().computer_side();
}

bool Today::finds_board_idle() const {
    const LiveGame& live = with_.game.live();
    return live.is_on() && live.mode() == GameMode::Play && !with_.game.is_asked_for() &&
           !has_game_in_progress() && !has_begun();
}

bool Today::may_know_the_moves(const DayPlan& plan) const {
    return level() < level_with_the_moves && with_.rater.rating().games().empty() &&
           plan.lesson != nullptr && plan.lesson->section == LessonSection::Rules && !has_begun();
}

void Today::claim_the_moves() {
    with_.rater.start_from(Welcome::rating_of_one_who_knows_the_moves);
    with_.check.open(level());
}

void Today::offer_game(const Character& opponent) {
    with_.rivals.choose(opponent);
    with_.form.set_time(std::nullopt);
    with_.form.choices().has_custom_time = false;
    with_.form.choices().terms.odds = Odds::None;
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
        case Chore::Repertoire:
            return with_.repertoire.drill_due(left);
        case Chore::Lesson:
            return with_.lesson.open_alone(today.lesson->id);
        case Chore::SmallGame:
            return with_.small_game.open(*today.small_game);
        case Chore::Check:
            // Once it is taken, what it has settled is seen on the road.
            if (!with_.check.open(level())) {
                with_.school.show_stage(today.lesson->section);
            }
            return;
        case Chore::Puzzles:
            return with_.puzzles.open(today.weakness ? puzzles_for(*today.weakness) : std::nullopt,
                                      left > 0 ? std::optional(left) : std::nullopt);
        case Chore::Game:
            return has_game_in_progress() ? services_.navigator.show(Tab::Play)
                                          : offer_game(today.opponent);
        case Chore::Review:
            return with_.review.can_open() ? with_.review.open()
                                           : services_.navigator.show(Tab::Games);
    }
}

void Today::on_update() {
    const std::string day = work().day;
    if (plan().next() != nullptr) {
        unfinished_day_ = day;
    } else if (std::exchange(unfinished_day_, {}) == day) {
        services_.celebration.start(Feat::Day);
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
    if (const auto worked = day_from(with_.days.value().day)) {
        with_.calendar.mark(*worked);
    }
    if (awaits_review_ && with_.review.has_begun()) {
        awaits_review_ = false;
        with_.days.note(Chore::Review, 1, services_.pulse.wall());
    }
}

}  // namespace ferz
