#include "ui/exercises/guess_page.hpp"

#include "text/number_text.hpp"
#include "ui/common/prose.hpp"

namespace ferz {
namespace {

using GuessState = GuessSession::State;

void draw_guess_told(Widgets& ui, const GuessSession::Told& told, GlossaryLookup& glossary) {
    const Tone tone = told.points == full_guess_points ? Tone::Good : Tone::Normal;
    ui.card(tone, [&] {
        ui.text(told.title + ' ' + ui.language().plural("+{} point", "+{} points", told.points),
                tone, Font::Bold);
        for (const std::string& words : {told.of_played, told.of_guess}) {
            if (!words.empty()) {
                draw_prose(ui, glossary, words);
            }
        }
    });
}

void draw_guess_body(Widgets& ui, GuessSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    const GuessState state = session.state();
    if (state == GuessState::Finished) {
        ui.card(Tone::Accent, [&] {
            ui.text(
                language.format("Your score: {} of {}", session.points(), session.most_points()),
                Tone::Normal, Font::Bold);
            ui.text(language.format("Moves of the game that you found: {} of {}.",
                                    session.matches(), session.guesses()));
        });
    } else if (state == GuessState::Asking || state == GuessState::Judging) {
        ui.text(session.prompt(), Tone::Normal, Font::Bold);
    }
    // While the next move is asked, the notes matter more than the guess before.
    const bool leads_with_guess = state == GuessState::Comparing || state == GuessState::Replying;
    if (session.told() && leads_with_guess) {
        draw_guess_told(ui, *session.told(), glossary);
    }
    for (const std::string& note : session.notes()) {
        draw_prose(ui, glossary, note);
    }
    if (session.told() && !leads_with_guess) {
        draw_guess_told(ui, *session.told(), glossary);
    }
    if (session.guesses() > 0 && state != GuessState::Finished) {
        ui.caption(
            language.format("Your score: {} of {}", session.points(), session.most_points()));
    } else if (const std::string moves = session.opening_moves();
               session.guesses() == 0 && !moves.empty()) {
        ui.caption(language.format("So far: {}", moves));
    }
}

void draw_guess_buttons(Widgets& ui, GuessSession& session) {
    const Language& language = ui.language();
    const GuessState state = session.state();
    if (state == GuessState::Comparing || state == GuessState::Finished) {
        if (ui.button(state == GuessState::Finished ? language.tr_in("exercise", "Finish")
                                                    : language.tr_in("exercise", "Continue"),
                      ButtonKind::Primary)) {
            session.go_on();
        }
        return;
    }
    const auto pressed = ui.buttons(
        {{.label = language.tr("Hint"), .enabled = session.can_hint(), .icon = "hint"},
         {.label = language.tr("Show the move"), .enabled = state == GuessState::Asking}});
    if (pressed) {
        *pressed == 0 ? session.ask_for_hint() : session.give_up_move();
    }
}

}  // namespace

void draw_guess_page(Widgets& ui, GuessSession& session, GlossaryLookup& glossary) {
    ui.back_heading(ui.shortened(session.game().title, Font::Heading, ui.width() - ui.px(44)));
    ui.scroll_with_footer(
        "guess", [&] { draw_guess_body(ui, session, glossary); },
        [&] { draw_guess_buttons(ui, session); });
}

void draw_classic_row(Widgets& ui, GuessSession& session, const Classic& classic) {
    const std::optional<int> score = session.best_score(classic);
    if (ui.list_row({.title = classic_title(ui.language(), classic),
                     .subtitle = classic_players(ui.language(), classic),
                     .trailing = score ? percent_text(ui.language(), *score) : "",
                     .trailing_tone = Tone::Good,
                     .holds_users_text = true})) {
        session.open(classic);
    }
}

void draw_classics_page(Widgets& ui, GuessSession& session) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Classic games"));
    ui.scroll("classics", 0, [&] {
        ui.caption(
            language.tr("Play the winner's side. A move as good as the master's scores as much. "
                        "The easiest games come first."));
        if (const Classic* next = session.next_classic();
            next != nullptr && ui.button(language.tr("Guess the next game"), ButtonKind::Primary)) {
            session.open(*next);
        }
        ui.spaced(2, [&] {
            for (const Classic& classic : all_classics()) {
                draw_classic_row(ui, session, classic);
            }
        });
    });
}

}  // namespace ferz
