#include "ui/learn/mistakes_page.hpp"

#include <algorithm>

namespace ferz {
namespace {

void draw_schedule(Widgets& ui, MistakePractice& mistakes) {
    const Language& language = ui.language();
    if (const std::vector<MistakeCard> due = mistakes.due(); !due.empty()) {
        ui.text(language.plural("{} position from your games is waiting.",
                                "{} positions from your games are waiting.", due.size()));
        if (ui.button(language.tr("Try again"), ButtonKind::Primary)) {
            mistakes.practise(due);
        }
    } else if (const std::optional<long> days = mistakes.days_until_next()) {
        ui.text(language.plural("Nothing to try now. The next position comes back in {} day.",
                                "Nothing to try now. The next position comes back in {} days.",
                                *days));
    } else {
        ui.text(language.tr("No mistakes are left to try again."));
    }
}

void draw_costs(Widgets& ui, const PracticeBook& book, LessonSession& lesson) {
    const Language& language = ui.language();
    const std::vector<ThemeCost> costs = book.costs();
    if (costs.empty()) {
        return;
    }
    ui.section(language.tr("What costs you most"));
    ui.caption(language.plural("Winning chances lost in {} reviewed game",
                               "Winning chances lost in {} reviewed games", book.games.size()));
    for (const ThemeCost& cost : costs) {
        ui.card(Tone::Normal, [&] {
            const char* theme = theme_title(language, cost.theme);
            ui.text(language.plural("{1}: {0} time", "{1}: {0} times", cost.mistakes, theme));
            ui.progress(theme, static_cast<float>(cost.loss / std::max(costs.front().loss, 1.0)));
            const std::string_view id = lesson_for(cost.theme);
            if (!id.empty() && ui.link(language.format("Lesson: {}", lesson.title_of(id)))) {
                lesson.open(id);
            }
        });
    }
}

}  // namespace

void draw_mistakes_page(Widgets& ui, MistakePractice& mistakes, LessonSession& lesson) {
    ui.back_heading(ui.language().tr("Your mistakes"));
    ui.scroll("mistakes", 0, [&] {
        if (mistakes.book().games.empty()) {
            ui.text(ui.language().tr("Play the computer and review the game. Your mistakes will "
                                     "come back here as puzzles."),
                    Tone::Muted);
            return;
        }
        draw_schedule(ui, mistakes);
        draw_costs(ui, mistakes.book(), lesson);
    });
}

}  // namespace ferz
