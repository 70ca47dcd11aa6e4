#include "ui/coach/review_page.hpp"

#include "app/coach/coach_marks.hpp"
#include "text/number_text.hpp"
#include "ui/coach/review_moves.hpp"
#include "ui/common/lesson_link.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/common/prose.hpp"
#include "ui/company/speakers.hpp"

namespace ferz {
namespace {

/// Cut so that both fit in one row.
std::array<std::string, 2> friends_names(Widgets& ui, const ReviewSession& session) {
    const float room = ui.width() / 2 - ui.px(32);
    return {ui.shortened(session.name_of(White), Font::Bold, room),
            ui.shortened(session.name_of(Black), Font::Bold, room)};
}

void draw_side_question(Widgets& ui, ReviewSession& session) {
    const Language& language = ui.language();
    std::array<std::string, 2> sides{language.tr_in("play as", "White"),
                                     language.tr_in("play as", "Black")};
    if (session.is_of_friends()) {
        sides = friends_names(ui, session);
        ui.text(
            language.tr("Whose mistakes should Ferz keep for practice? You will see both sides."));
    } else {
        ui.text(language.tr("Which side did you play?"));
    }
    if (const auto pressed = ui.buttons({{sides[White]}, {sides[Black]}})) {
        session.set_own_side(*pressed == 0 ? White : Black);
    } else if (ui.link(session.is_of_friends() ? language.tr("Nobody's")
                                               : language.tr("This is not my game"))) {
        session.set_own_side(std::nullopt);
    }
}

void draw_review_progress(Widgets& ui, ReviewSession& session) {
    const Language& language = ui.language();
    if (draw_waiting(ui, language.tr("Looking at every move…"), session.progress())) {
        session.discard();
    } else if (const std::vector<FoundFault> found = session.key_moments(); !found.empty()) {
        ui.card(Tone::Accent, [&] {
            ui.text(language.format("There is a key moment at move {}.",
                                    found.front().judgement.position.fullmove_number()));
            if (ui.button(language.tr("Look at it now"), ButtonKind::Primary)) {
                session.walk_key_moments();
            }
        });
    }
}

void draw_tally_row(Widgets& ui, std::string_view title, const std::array<std::string, 2>& cells,
                    Tone tone, Font font = Font::Body) {
    const float column = ui.px(80);
    const float room = ui.width() - 2 * column;
    const Rect row = ui.space(ui.width(), ui.measure(title, Font::Body, room).y,
                              fmt::format("{}: {} · {}", title, cells[0], cells[1]));
    ui.draw_text({row.x, row.y}, title, Font::Body, ui.color(tone), room);
    for (const int index : {0, 1}) {
        const Rect cell{row.x + room + column * static_cast<float>(index), row.y, column,
                        row.height};
        ui.draw_centred(cell, ui.shortened(cells.at(index), font, column), font, ui.palette().text);
    }
}

void draw_tallies(Widgets& ui, const ReviewSession& session) {
    const Language& language = ui.language();
    const GameReview& review = *session.review();
    const std::array sides{session.side(), ~session.side()};
    const std::array tallies{tally_of(review, sides[0]), tally_of(review, sides[1])};
    const auto count = [&](std::string_view title, Tone tone, const auto& number_in) {
        draw_tally_row(
            ui, title,
            {std::to_string(number_in(tallies[0])), std::to_string(number_in(tallies[1]))}, tone);
    };
    ui.gap(16);
    ui.spaced(4, [&] {
        draw_tally_row(
            ui, language.tr("Moves"),
            {session.name_of(sides[0]),
             session.can_switch_side() ? session.name_of(sides[1]) : language.tr("Opponent")},
            Tone::Muted, Font::Small);
        count(language.tr("Praised"), Tone::Good,
              [](const MoveTally& tally) { return tally.praised; });
        count(language.tr("From the book"), Tone::Normal,
              [](const MoveTally& tally) { return tally.book; });
        for (const Verdict verdict : {Verdict::Best, Verdict::Good, Verdict::Inaccuracy,
                                      Verdict::Mistake, Verdict::Blunder}) {
            count(verdict_title(language, verdict), tone_of(verdict),
                  [verdict](const MoveTally& tally) { return tally.of(verdict); });
        }
        draw_tally_row(ui, language.tr("Accuracy"),
                       {percent_text(language, review.accuracy(sides[0])),
                        percent_text(language, review.accuracy(sides[1]))},
                       Tone::Normal, Font::Bold);
    });
}

std::string walk_label(const Language& language, const ReviewSession& session) {
    return language.plural("Go through {} key moment", "Go through {} key moments",
                           session.story().key_moments.size());
}

void draw_story(Widgets& ui, ReviewSession& session, const StoryModels& models) {
    const Language& language = ui.language();
    const GameStory& story = session.story();
    const StoryWords words = session.story_words();
    const std::string left =
        session.is_own_side() ? models.repertoire.remark_on(session.tree(), session.side()) : "";
    if (session.addressed() == session.side()) {
        draw_coach_saying(ui, story.well_done ? Mood::Pleased : Mood::Calm,
                          [&] { ui.text(session.greeting()); });
    }
    for (const std::string& part : {words.opening, left, words.turn}) {
        if (!part.empty()) {
            draw_prose(ui, models.glossary, part);
        }
    }
    if (!words.well_done.empty()) {
        ui.card(Tone::Good, [&] {
            draw_prose(ui, models.glossary, words.well_done);
            if (story.well_done && ui.link(language.tr("Show me"))) {
                session.show_me(*story.well_done);
            }
        });
    }
    if (!words.work_on.empty()) {
        ui.card(Tone::Accent, [&] {
            draw_prose(ui, models.glossary, words.work_on);
            if (story.work_on) {
                draw_lesson_link(ui, models.lesson, story.work_on->lesson);
            }
        });
    }
    if (session.shows_tallies) {
        draw_tallies(ui, session);
        if (!words.accuracy_note.empty()) {
            ui.caption(words.accuracy_note);
        }
    } else if (ui.link(language.tr("The game in numbers"))) {
        session.shows_tallies = true;
    }
    if (!story.key_moments.empty() && !session.has_moments_ahead() &&
        ui.link(walk_label(language, session))) {
        session.walk_key_moments();
    }
    if (session.mistake_count() > 0 && ui.link(language.tr("Try again"))) {
        session.try_again();
    }
    if (session.can_switch_side() && !session.is_of_friends() &&
        ui.link(session.side() == White ? language.tr("See the game from Black's side")
                                        : language.tr("See the game from White's side"))) {
        session.switch_side();
    }
}

void draw_story_buttons(Widgets& ui, ReviewSession& session, PlaySession& play) {
    const Language& language = ui.language();
    if (session.has_moments_ahead()) {
        if (ui.button(walk_label(language, session), ButtonKind::Primary)) {
            session.walk_key_moments();
        }
    } else if (play.can_rematch()) {
        if (ui.button(language.tr("Rematch"), ButtonKind::Primary)) {
            play.rematch();
        }
    } else if (ui.button(language.tr_in("exercise", "Finish"), ButtonKind::Primary)) {
        session.close();
    }
}

}  // namespace

void draw_review_page(Widgets& ui, ReviewSession& session, const StoryModels& models,
                      const Actions& actions) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Game review"));
    if (session.needs_side()) {
        draw_side_question(ui, session);
        return;
    }
    if (!session.review()) {
        draw_review_progress(ui, session);
        return;
    }
    // Under the board there is no room for the choice, and Back leads to the story.
    if (!ui.is_under_board()) {
        ui.choice_of({language.tr("The story"), language.tr("Move by move")}, session.view);
    } else if (ui.take_back_press()) {
        session.view = ReviewSession::View::Story;
    }
    if (session.view == ReviewSession::View::Moves) {
        draw_review_moves(ui, session, {models.glossary, session.demonstrator(), session.viewer()},
                          actions);
    } else {
        if (session.is_of_friends()) {
            const std::array names = friends_names(ui, session);
            if (Color side = session.side(); ui.choice_of({names[White], names[Black]}, side)) {
                session.switch_side();
            }
        }
        ui.scroll_with_footer(
            "story", [&] { draw_story(ui, session, models); },
            [&] { draw_story_buttons(ui, session, models.play); });
    }
}

}  // namespace ferz
