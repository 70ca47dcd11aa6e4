#include "ui/learn/today_card.hpp"

#include "puzzles/puzzle_themes.hpp"
#include "text/character_text.hpp"
#include "ui/learn/winnings.hpp"

namespace ferz {
namespace {

struct StepWords {
    std::string title;
    std::string detail;
};

StepWords words_for(const Language& language, const DayPlan& plan, const PlanStep& step,
                    bool has_game) {
    switch (step.chore) {
        case Chore::Mistakes:
            return {language.tr("Mend your mistakes"),
                    language.plural("{} position from your games", "{} positions from your games",
                                    step.left)};
        case Chore::Repertoire:
            return {language.tr("Repeat your openings"),
                    language.plural("{} line of your repertoire", "{} lines of your repertoire",
                                    step.left)};
        case Chore::Lesson:
            if (plan.lessons_left > 1) {
                return {language.plural("{} short lesson", "{} short lessons", plan.lessons_left),
                        plan.lesson->title.in(language)};
            }
            return {
                plan.is_revision ? language.tr("Go over a lesson") : language.tr("A new lesson"),
                plan.lesson->title.in(language)};
        case Chore::Puzzles:
            return {
                step.left == 0 ? language.tr("Solve puzzles")
                               : language.plural("Solve {} puzzle", "Solve {} puzzles", step.left),
                plan.weakness && puzzles_for(*plan.weakness)
                    ? language.format("Your weak spot: {}", theme_title(language, *plan.weakness))
                    : language.tr("Of all kinds, to suit your strength")};
        case Chore::Game:
            return {language.tr("Play a game"),
                    has_game ? language.tr("Finish the one on the board")
                             : language.format("Your opponent: {}",
                                               character_name(language, plan.opponent))};
        case Chore::SmallGame:
            return {language.tr("A small game"), language.tr(plan.small_game->title)};
        case Chore::Check:
            return {language.tr("Where to start"),
                    language.tr("A few positions, to skip what you know")};
        case Chore::Review:
            break;
    }
    return {language.tr("Review the game"), language.tr("See where it turned")};
}

}  // namespace

void draw_today(Widgets& ui, Today& today, const DayPlan& plan) {
    const Language& language = ui.language();
    const PlanStep* next = plan.next();
    ui.heading(language.tr("Today"));
    if (next == nullptr) {
        ui.card(Tone::Good, [&] {
            draw_feat(ui, Feat::Day, language.tr("That is all for today. Well done!"));
        });
    } else if (ui.button(today.has_begun() ? language.tr_in("today", "Continue")
                                           : language.tr_in("today", "Begin"),
                         ButtonKind::Primary)) {
        today.begin(next->chore);
    }
    ui.spaced(2, [&] {
        for (const PlanStep& step : plan.steps) {
            const StepWords words = words_for(language, plan, step, today.has_game_in_progress());
            const bool is_done = step.left == 0;
            if (ui.list_row({.title = words.title,
                             .subtitle = is_done ? std::string_view() : words.detail,
                             .trailing = is_done ? "✓" : (&step == next ? "→" : ""),
                             .trailing_tone = is_done ? Tone::Good : Tone::Accent})) {
                today.begin(step.chore);
            }
        }
    });
    if (today.may_know_the_moves(plan) && ui.link(language.tr("I know the moves"))) {
        today.claim_the_moves();
    }
}

}  // namespace ferz
