#include "ui/learn/mistakes_page.hpp"

#include <algorithm>
#include "ui/common/lesson_link.hpp"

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

void draw_diagnosis(Widgets& ui, const LibraryReport& report, LessonSession& lesson) {
    constexpr std::size_t most_themes = 8;
    const Language& language = ui.language();
    ui.section(language.tr("What to work on"));
    ui.caption(language.plural("Winning chances lost in {} reviewed game",
                               "Winning chances lost in {} reviewed games",
                               report.figures.accuracy.games));
    const double costliest = report.figures.by_theme.front().second.loss;
    for (const Finding& finding :
         std::span(report.diagnosis).first(std::min(report.diagnosis.size(), most_themes))) {
        const auto& costly = std::get<insight::CostlyTheme>(finding.what);
        ui.card(Tone::Normal, [&] {
            const char* theme = theme_title(language, costly.theme);
            ui.text(language.plural("{1}: {0} time", "{1}: {0} times", costly.faults.count, theme));
            ui.progress(theme, static_cast<float>(costly.faults.loss / costliest));
            if (finding.comparison.stands_out) {
                ui.caption(language.format("This costs you more than other players rated about {}.",
                                           report.figures.norms.rating()));
            }
            draw_lesson_link(ui, lesson, lesson_for(costly.theme));
        });
    }
}

}  // namespace

void draw_mistakes_page(Widgets& ui, MistakePractice& mistakes, LessonSession& lesson) {
    ui.back_heading(ui.language().tr("Your mistakes"));
    ui.scroll("mistakes", 0, [&] {
        const LibraryReport* report = mistakes.diagnosis().report();
        const bool has_diagnosis = report != nullptr && !report->diagnosis.empty();
        if (!has_diagnosis && mistakes.book().games.empty() && mistakes.book().cards.empty()) {
            ui.text(ui.language().tr("Play the computer and review the game. Your mistakes will "
                                     "come back here as puzzles."),
                    Tone::Muted);
            return;
        }
        draw_schedule(ui, mistakes);
        if (has_diagnosis) {
            draw_diagnosis(ui, *report, lesson);
        }
    });
}

}  // namespace ferz
