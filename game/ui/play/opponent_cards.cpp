#include "ui/play/opponent_cards.hpp"

#include "text/character_text.hpp"
#include "ui/common/character_views.hpp"
#include "ui/company/celebration_view.hpp"

namespace ferz {
namespace {

void draw_experience_question(Widgets& ui, Welcome& welcome) {
    const Language& language = ui.language();
    ui.text(language.tr("Have you played chess before?"), Tone::Normal, Font::Bold);
    if (ui.button(language.tr("I am new to chess"))) {
        welcome.answer_new_to_chess();
    }
    if (ui.button(language.tr("I know the moves"))) {
        welcome.answer_knows_the_moves();
    }
    if (ui.button(language.tr("I play already"))) {
        welcome.answer_plays_already();
    }
    if (ui.link(language.tr("Skip the question"))) {
        welcome.dismiss();
    }
}

void draw_rating_question(Widgets& ui, Welcome& welcome, int& rating) {
    const Language& language = ui.language();
    ui.slider(language.tr("My rating"), std::to_string(rating), rating,
              {Welcome::lowest_stated_rating, Welcome::highest_stated_rating, 50});
    ui.caption(
        language.tr("If you do not know it, leave it as it is: your games will set it right. The "
                    "scale is that of the site Lichess."));
    const std::optional<int> pressed =
        ui.buttons({{language.tr("Start playing")}, {language.tr("Back")}});
    if (pressed == 0) {
        welcome.confirm_rating();
    } else if (pressed) {
        welcome.stated_rating().reset();
    }
}

const char* words_on_a_win(const Language& language, const Rivals::Outcome& outcome) {
    if (outcome.was_eased) {
        return language.tr("A win! If you would like a little more of a fight:");
    }
    if (outcome.new_trophy == Trophy::Unaided) {
        return language.tr("Next on the ladder:");
    }
    return outcome.new_trophy == Trophy::WithHelp
               ? language.tr(
                     "Beaten! Win with no help, and you will get a star too. Next on the ladder:")
               : language.tr("Another win! Next on the ladder:");
}

}  // namespace

void draw_welcome(Widgets& ui, Welcome& welcome) {
    if (!welcome.is_asking()) {
        return;
    }
    ui.card(Tone::Normal, [&] {
        std::optional<int>& rating = welcome.stated_rating();
        rating ? draw_rating_question(ui, welcome, *rating) : draw_experience_question(ui, welcome);
    });
}

void draw_rival_outcome(Widgets& ui, Rivals& rivals, const LiveGame& game) {
    // A copy, as a new game clears it.
    const std::optional<Rivals::Outcome> outcome = rivals.outcome();
    if (!outcome || game.mode() != GameMode::Play || game.cursor() != game.tip()) {
        return;
    }
    const Language& language = ui.language();
    const bool has_won = outcome->result == PlayerResult::Win;
    const Character shown = outcome->advice.value_or(outcome->character);
    const Trophy trophy = rivals.ladder().standing(shown).trophy;
    ui.card(Tone::Normal, [&] {
        if (rivals.has_earned_star()) {
            ui.draw_picture(ui.space(ui.px(24), ui.px(24)), emblem_of(Feat::Star));
            Widgets::same_line();
            ui.text(language.tr("You have earned a star!"), Tone::Accent, Font::Bold);
        }
        if (!outcome->advice) {
            ui.text(has_won ? language.tr("You have reached the top of the ladder!")
                            : character_weakness(language, shown),
                    Tone::Normal, Font::Small);
            return;
        }
        ui.caption(has_won ? words_on_a_win(language, *outcome)
                           : language.tr("A tough opponent. Warm up with an easier one?"));
        draw_character(ui, shown, trophy, character_style(language, shown));
        if (ui.button(language.tr("Play this opponent"))) {
            rivals.challenge(shown);
        }
    });
}

}  // namespace ferz
