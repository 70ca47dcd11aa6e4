#include "ui/games/report_page.hpp"

#include <algorithm>
#include <utility>

#include "app/games/library_report.hpp"
#include "insights/report_text.hpp"
#include "text/opening_text.hpp"
#include "ui/common/lesson_link.hpp"
#include "ui/games/library_page.hpp"
#include "ui/games/report_charts.hpp"

namespace ferz {
namespace {

/// Until then, a review is the next step.
bool is_mostly_reviewed(const LibraryReport& report) {
    return 2 * report.figures.accuracy.games > report.figures.all.games();
}

void draw_finding(Widgets& ui, ReportSession& session, const LibraryReport& report,
                  std::size_t index, bool is_next_step, LessonSession& lesson) {
    const Finding& finding = report.findings[index];
    const Language& language = ui.language();
    const FindingWords words = finding_words(language, report.figures, finding);
    const OpeningTally* opening = opening_in(finding);
    ui.text(words.title, Tone::Normal, Font::Bold);
    ui.text(words.text, Tone::Normal, Font::Small);
    if (opening != nullptr && session.name.empty() && ui.link(language.tr("Drill this opening"))) {
        session.drill(*opening);
    }
    if (const std::size_t count = session.retry_count(index); count > 0) {
        const std::string label =
            language.plural("Try {} position again", "Try {} positions again", count);
        if (is_next_step ? ui.button(label, ButtonKind::Primary) : ui.link(label)) {
            session.retry(index);
        }
    }
    if (finding.remedy) {
        draw_lesson_link(ui, lesson, lesson_for(*finding.remedy));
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
    const auto first_to_retry =
        std::ranges::find_if_not(report.retries,
                                 [](const auto& retries) { return retries.empty(); }) -
        report.retries.begin();
    for (std::size_t index = 0; index < report.findings.size(); ++index) {
        const bool is_next_step =
            is_mostly_reviewed(report) && std::cmp_equal(index, first_to_retry);
        ui.card(Tone::Normal, [&] {
            ui.spaced(4, [&] { draw_finding(ui, session, report, index, is_next_step, lesson); });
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
        if (opening.side != side || listed++ >= most_openings) {
            continue;
        }
        const std::string name = opening_family_name(ui.language(), opening.name);
        if (draw_tally_bar(ui, name, opening.tally, figures.openings.front().tally.games(),
                           Font::Small)) {
            session.show_games(fmt::format("{}: {}", colour, name), opening.tally.moments);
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
    if (const std::string clock = time_trouble_text(language, figures); !clock.empty()) {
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

void draw_report_scope(Widgets& ui, ReportSession& session, const LibraryReport* report) {
    const Language& language = ui.language();
    const auto choose = [&](std::string name, std::optional<GameSpeed> speed) {
        session.name = std::move(name);
        session.speed = speed;
        session.shows_scope = false;
    };
    if (report != nullptr && (report->speeds.size() > 1 || session.speed)) {
        ui.section(language.tr_in("report", "Time control"));
        if (ui.list_row(
                {.title = language.tr_in("speed", "Any speed"), .selected = !session.speed})) {
            choose(session.name, std::nullopt);
        }
        for (const auto& [speed, games] : report->speeds) {
            if (ui.list_row({.title = speed_title(language, speed),
                             .trailing = std::to_string(games),
                             .selected = session.speed == speed})) {
                choose(session.name, speed);
            }
        }
    }
    ui.section(language.tr("Whose games"));
    if (ui.list_row({.title = language.tr("Your games"), .selected = session.name.empty()})) {
        choose({}, std::nullopt);
    }
    ui.text_field(language.tr("Look for a name"), session.name_search);
    for (const NameInGames& other : session.other_names()) {
        if (ui.list_row({.title = other.name,
                         .trailing = std::to_string(other.games),
                         .selected = other.name == session.name,
                         .holds_users_text = true})) {
            choose(other.name, std::nullopt);
        }
    }
}

/// Says which games the report is of, and opens the choice of others.
void draw_scope_row(Widgets& ui, ReportSession& session) {
    const Language& language = ui.language();
    std::string scope = session.name.empty() ? language.tr("Your games") : session.name;
    if (session.speed) {
        scope += fmt::format(" · {}", speed_title(language, *session.speed));
    }
    if (ui.list_row({.title = scope,
                     .trailing = language.tr_in("report", "Change"),
                     .trailing_tone = Tone::Accent,
                     .holds_users_text = true})) {
        session.shows_scope = true;
    }
}

void draw_report_body(Widgets& ui, ReportSession& session, const LibraryReport& report,
                      LessonSession& lesson) {
    const Language& language = ui.language();
    draw_scope_row(ui, session);
    if (report.games.empty()) {
        ui.text(session.name.empty() && !session.speed
                    ? language.tr("Ferz does not know yet which of these games are yours.")
                    : language.tr("No game matches."),
                Tone::Muted);
        return;
    }
    if (!session.name.empty()) {
        ui.caption(language.tr("In this report, “you” is that player."));
    }
    draw_report_part(ui, session, report, lesson);
}

}  // namespace

void draw_report_page(Widgets& ui, Navigator& navigator, ReportSession& session,
                      ReviewAll& review_all, LessonSession& lesson, Screen& importer) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Report"));
    const std::shared_ptr<const LibraryReport> report = session.report();
    if (session.shows_scope) {
        session.shows_scope = !ui.take_back_press();
        ui.scroll("scope", 0, [&] { draw_report_scope(ui, session, report.get()); });
        return;
    }
    if (!report) {
        ui.progress(language.tr("Reading the games…"), session.progress());
        return;
    }
    if (!report->games.empty()) {
        ui.choice_of({language.tr_in("report", "Advice"), language.tr_in("report", "Openings"),
                      language.tr_in("report", "Accuracy")},
                     session.part);
    }
    const auto draw_next_step = [&] {
        const ButtonKind kind =
            is_mostly_reviewed(*report) ? ButtonKind::Normal : ButtonKind::Primary;
        if ((!session.name.empty() || session.speed) && !review_all.is_on()) {
            if (report->figures.accuracy.games < report->figures.all.games() &&
                ui.button(language.tr("Review all"), kind)) {
                review_all.start(report->games);
            }
        } else if (!report->games.empty()) {
            draw_review_all(ui, review_all, kind);
        } else if (session.name.empty() && !session.speed &&
                   ui.button(language.tr("Choose your name"), ButtonKind::Primary)) {
            navigator.show(importer);
        }
    };
    ui.scroll_with_footer(
        fmt::format("report {}", static_cast<int>(session.part)),
        [&] { draw_report_body(ui, session, *report, lesson); }, draw_next_step);
}

}  // namespace ferz
