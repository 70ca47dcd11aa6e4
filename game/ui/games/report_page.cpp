#include "ui/games/report_page.hpp"

#include <algorithm>

#include "app/games/library_report.hpp"
#include "insights/report_text.hpp"
#include "ui/games/library_page.hpp"
#include "ui/games/report_charts.hpp"

namespace ferz {
namespace {

void draw_finding(Widgets& ui, ReportSession& session, const Finding& finding, std::size_t index,
                  LessonSession& lesson) {
    const Language& language = ui.language();
    const FindingWords words = finding_words(language, session.report()->figures, finding);
    const OpeningTally* opening = opening_in(finding);
    ui.text(words.title, Tone::Normal, Font::Bold);
    ui.text(words.text, Tone::Normal, Font::Small);
    if (opening != nullptr && ui.link(language.tr("Drill this opening"))) {
        session.drill(*opening);
    }
    if (const std::size_t count = session.retry_count(index);
        count > 0 &&
        ui.link(language.plural("Try {} position again", "Try {} positions again", count))) {
        session.retry(index);
    }
    if (const std::string title =
            lesson.title_of(lesson_for(finding.remedy.value_or(Theme::Development)));
        finding.remedy && !title.empty() && ui.link(language.format("Lesson: {}", title))) {
        lesson.open(lesson_for(finding.remedy.value_or(Theme::Development)));
    }
    if (!finding.moments.empty() &&
        ui.link(language.plural("Show {} game", "Show {} games", finding.moments.size()))) {
        session.show_games(words.title, finding.moments);
    }
}

void draw_report_advice(Widgets& ui, ReportSession& session, const LibraryReport& report,
                        LessonSession& lesson) {
    const Language& language = ui.language();
    ui.text(overall_text(language, report.figures));
    const std::string shortage = shortage_text(language, report.figures);
    if (!shortage.empty()) {
        ui.caption(shortage);
    } else if (report.findings.empty()) {
        ui.caption(language.tr("No weakness stands out in these games."));
    }
    for (std::size_t index = 0; index < report.findings.size(); ++index) {
        ui.card(Tone::Normal, [&] {
            ui.spaced(4, [&] { draw_finding(ui, session, report.findings[index], index, lesson); });
        });
    }
}

void draw_scores_as(Widgets& ui, ReportSession& session, const PlayerReport& figures, Color side) {
    constexpr int most_openings = 8;
    const GameTally& tally = figures.by_colour[side];
    const char* colour = colour_played_title(ui.language(), side);
    if (draw_tally_bar(ui, colour, tally, tally.games(), Font::Bold)) {
        session.show_games(colour, tally.moments);
    }
    int listed = 0;
    for (const OpeningTally& opening : figures.openings) {
        if (opening.side == side && listed++ < most_openings &&
            draw_tally_bar(ui, opening.name, opening.tally, figures.openings.front().tally.games(),
                           Font::Small)) {
            session.show_games(fmt::format("{}: {}", colour, opening.name), opening.tally.moments);
        }
    }
}

void draw_report_scores(Widgets& ui, ReportSession& session, const PlayerReport& figures) {
    draw_tally_legend(ui);
    for (const Color side : colors) {
        if (figures.by_colour[side].games() > 0) {
            ui.spaced(0, [&] { draw_scores_as(ui, session, figures, side); });
            ui.gap();
        }
    }
}

void draw_report_accuracy(Widgets& ui, const PlayerReport& figures) {
    constexpr std::size_t fewest_games_on_a_chart = 5;
    const Language& language = ui.language();
    if (figures.accuracy.games == 0) {
        ui.text(language.tr("Your accuracy will show here once the games are reviewed."),
                Tone::Muted);
        return;
    }
    ui.text(accuracy_text(language, figures));
    ui.caption(
        language.tr("It tells how close your moves come to the best ones. A game's turning points "
                    "weigh most, so the whole can be below its parts."));
    for (const PlayPhase phase : game_phases) {
        if (const GameSample& sample = figures.accuracy_by_phase[static_cast<std::size_t>(phase)];
            sample.games > 0) {
            draw_accuracy_bar(ui, phase_title(language, phase), sample.mean());
        }
    }
    if (figures.accuracy_over_time.size() >= fewest_games_on_a_chart) {
        ui.section(language.tr("Accuracy from game to game"));
        draw_accuracy_over_time(ui, figures.accuracy_over_time);
    }
    if (const std::string clock = clock_text(language, figures); !clock.empty()) {
        ui.text(clock, Tone::Normal, Font::Small);
    }
}

void draw_report_part(Widgets& ui, ReportSession& session, const LibraryReport& report,
                      LessonSession& lesson) {
    switch (session.part) {
        case ReportSession::Part::Advice:
            return draw_report_advice(ui, session, report, lesson);
        case ReportSession::Part::Scores:
            return draw_report_scores(ui, session, report.figures);
        case ReportSession::Part::Accuracy:
            return draw_report_accuracy(ui, report.figures);
    }
}

}  // namespace

void draw_report_page(Widgets& ui, Navigator& navigator, ReportSession& session,
                      ReviewAll& review_all, LessonSession& lesson, Screen& importer) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Report"));
    const std::shared_ptr<const LibraryReport> report = session.report();
    if (!report) {
        ui.progress(language.tr("Reading the games…"), session.progress());
        return;
    }
    if (report->games.empty()) {
        ui.text(language.tr("Ferz does not know yet which of these games are yours."), Tone::Muted);
        if (ui.button(language.tr("Choose your name"), ButtonKind::Primary)) {
            navigator.show(importer);
        }
        return;
    }
    ui.choice_of({language.tr_in("report", "Advice"), language.tr_in("report", "Openings"),
                  language.tr_in("report", "Accuracy")},
                 session.part);
    ui.scroll_with_footer(
        fmt::format("report {}", static_cast<int>(session.part)),
        [&] { draw_report_part(ui, session, *report, lesson); },
        [&] { draw_review_all(ui, review_all, ButtonKind::Primary); });
}

}  // namespace ferz
