#include "ui/learn/puzzles_page.hpp"

#include <fmt/format.h>

#include "coach/puzzle_words.hpp"
#include "ui/common/action_buttons.hpp"
#include "ui/common/prose.hpp"
#include "ui/learn/task_feedback_card.hpp"

namespace ferz {
namespace {

using enum PuzzleTheme;

// The plainest first, as in the course.
constexpr std::array winning_material{
    HangingPiece, Exchange,        Fork,         Pin,   Skewer,   DoubleAttack,  DiscoveredAttack,
    DoubleCheck,  RemovedDefender, Deflection,   Decoy, Overload, InBetweenMove, TrappedPiece,
    Promotion,    Clearance,       Interference, XRay};
constexpr std::array giving_mate{MateInOne, MateInTwo, LongerMate, BackRank};
constexpr std::array defending{SavingPiece, StoppingMate, PerpetualCheck};
constexpr std::array in_endings{PawnEnding, PieceEnding, Zugzwang, UnderPromotion,
                                PuzzleTheme::Stalemate};

void draw_theme_rows(Widgets& ui, PuzzleSession& session, const char* title,
                     std::span<const PuzzleTheme> themes) {
    ui.section(title);
    for (const PuzzleTheme theme : themes) {
        const std::size_t solved = session.solved_count(theme);
        if (ui.list_row({.title = puzzle_theme_title(ui.language(), theme),
                         .trailing = solved == 0 ? "" : fmt::format("✓ {}", solved)})) {
            session.open(theme);
        }
    }
}

std::string puzzle_rating_line(const Language& language, const PuzzleSession& session) {
    const std::string rating =
        language.format("Your puzzle rating: {}", rating_text(session.rating()));
    return session.points() ? fmt::format("{} ({:+})", rating, *session.points()) : rating;
}

void draw_solved_puzzle(Widgets& ui, PuzzleSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    const bool is_flawless = session.runner().is_flawless();
    ui.card(is_flawless ? Tone::Good : Tone::Normal, [&] {
        ui.text(is_flawless ? language.tr("Solved!") : language.tr("That is the solution."),
                is_flawless ? Tone::Good : Tone::Normal, Font::Bold);
        if (const std::string conclusion = session.conclusion(); !conclusion.empty()) {
            draw_prose(ui, glossary, conclusion);
        }
        if (!is_flawless) {
            ui.caption(language.tr("This puzzle will come back another day."));
        }
    });
    ui.caption(language.format("Theme: {}. Difficulty: {}.",
                               puzzle_theme_title(language, session.puzzle().themes.all().front()),
                               session.puzzle().rating));
    ui.caption(puzzle_rating_line(language, session));
}

void draw_leisurely_puzzle(Widgets& ui, PuzzleSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    if (const std::optional<int> count = session.count()) {
        ui.caption(language.format("Puzzle {} of {}", session.number(), *count));
    }
    draw_prose(ui, glossary, session.prompt());
    if (session.is_solved()) {
        return draw_solved_puzzle(ui, session, glossary);
    }
    if (session.has_come_back()) {
        ui.caption(language.tr("You have met this one before. Try it again."));
    }
    draw_task_feedback(ui, session, &glossary);
}

void draw_sprint(Widgets& ui, PuzzleSession& session) {
    const Language& language = ui.language();
    const PuzzleSession::Sprint& sprint = *session.sprint();
    if (sprint.is_over) {
        ui.card(Tone::Good, [&] {
            ui.text(language.plural("Time is up. You solved {} puzzle.",
                                    "Time is up. You solved {} puzzles.", sprint.solved));
            sprint.has_set_record
                ? ui.text(language.tr("That is your best so far!"), Tone::Good, Font::Bold)
                : ui.caption(language.format("Your best: {}", session.book().best_sprint()));
        });
        return;
    }
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(session.time_left());
    ui.heading(fmt::format("{}:{:02}", seconds.count() / 60, seconds.count() % 60));
    ui.progress(language.tr("Time left"),
                std::chrono::duration<float>(seconds) / PuzzleSession::sprint_time);
    ui.text(language.format("Solved: {}", sprint.solved), Tone::Good, Font::Bold);
    ui.text(session.prompt());
    draw_task_feedback(ui, session);
}

void draw_puzzle_buttons(Widgets& ui, PuzzleSession& session) {
    const Language& language = ui.language();
    if (session.sprint() && session.sprint()->is_over) {
        if (ui.button(language.tr("Another three minutes"), ButtonKind::Primary)) {
            session.open_sprint();
        }
    } else if (session.sprint()) {
        if (ui.button(language.tr_in("exercise", "Skip"))) {
            session.advance();
        }
    } else if (!session.is_solved()) {
        if (draw_hint_or_skip(ui, session)) {
            session.advance();
        }
    } else if (ui.button(session.is_last() ? language.tr_in("exercise", "Finish")
                                           : language.tr("Next puzzle"),
                         ButtonKind::Primary)) {
        session.advance();
    }
}

}  // namespace

void draw_puzzles_page(Widgets& ui, PuzzleSession& session) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Puzzles"));
    ui.scroll("puzzles", 0, [&] {
        if (ui.button(language.tr("Solve puzzles"), ButtonKind::Primary)) {
            session.open(std::nullopt);
        }
        ui.caption(language.format("Your puzzle rating: {}", rating_text(session.rating())));
        ui.caption(language.format("Solved: {}", session.solved_count()));
        if (const std::size_t due = session.due_count()) {
            ui.caption(language.format("Missed ones that are due again: {}", due));
        }
        const int best = session.book().best_sprint();
        if (ui.list_row({.title = language.tr("Three minutes"),
                         .subtitle = best == 0 ? language.tr("Solve as many as you can")
                                               : language.format("Your best: {}", best)})) {
            session.open_sprint();
        }
        draw_theme_rows(ui, session, language.tr("Giving mate"), giving_mate);
        draw_theme_rows(ui, session, language.tr("Winning material"), winning_material);
        draw_theme_rows(ui, session, language.tr("Defending"), defending);
        draw_theme_rows(ui, session, language.tr("Endings"), in_endings);
    });
}

void draw_puzzle_page(Widgets& ui, PuzzleSession& session, GlossaryLookup& glossary,
                      const Actions& actions) {
    const Language& language = ui.language();
    ui.back_heading(session.sprint() ? language.tr("Three minutes") : language.tr("Puzzles"));
    ui.scroll_with_footer(
        "puzzle",
        [&] {
            session.sprint() ? draw_sprint(ui, session)
                             : draw_leisurely_puzzle(ui, session, glossary);
            if (!session.sprint() && session.is_solved()) {
                draw_actions(ui, actions, {{ActionId::Gather, ButtonKind::Quiet}});
            }
        },
        [&] { draw_puzzle_buttons(ui, session); });
}

}  // namespace ferz
