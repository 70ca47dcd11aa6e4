#include "app/play/welcome.hpp"

#include "company/counsel.hpp"
#include "play/ladder.hpp"
#include "text/character_text.hpp"

namespace ferz {
namespace {

constexpr int rating_of_a_newcomer = 300;
constexpr int rating_of_one_who_plays = 1200;
constexpr int plies_of_one_who_needs_no_welcome = 6;

}  // namespace

void Welcome::greet() {
    is_asking_ = !services_.settings().lessons_offered && rater_.rating().games().empty();
}

void Welcome::answer_new_to_chess() {
    services_.notices.post(begin_at(rating_of_a_newcomer, true));
}

void Welcome::answer_knows_the_moves() {
    services_.notices.post(begin_at(rating_of_one_who_knows_the_moves, true));
}

void Welcome::answer_plays_already() {
    stated_rating_ = rating_of_one_who_plays;
}

void Welcome::confirm_rating() {
    services_.notices.post(begin_at(stated_rating_.value_or(rating_of_one_who_plays), false));
}

void Welcome::dismiss() {
    is_asking_ = false;
    services_.preferences.change([](Settings& settings) { settings.lessons_offered = true; });
}

void Welcome::on_event(const GameEvent& event) {
    // Whoever starts a game of their own has chosen an opponent, and an answer would undo that.
    if (event.kind == GameEvent::Kind::Started ||
        game_.live().position().ply() >= plies_of_one_who_needs_no_welcome) {
        is_asking_ = false;
    }
}

Notice Welcome::begin_at(int rating, bool has_coach) {
    const Language& language = services_.language();
    const Character character = character_for(rating);
    dismiss();
    services_.preferences.change([&](Settings& settings) {
        choose_coach_manner(settings, has_coach ? CoachManner::Talks : CoachManner::Silent);
        if (!has_coach && settings.chatter == Chatter::Lively) {
            settings.chatter = Chatter::Little;
        }
    });
    rater_.start_from(rating);
    opponent_.choose_character(character);
    const std::string text =
        language.format("Your first opponent: {}.", character_name(language, character));
    return {has_coach ? text + ' ' + language.format("Your coach: {}.", coach_name(language))
                      : text};
}

}  // namespace ferz
