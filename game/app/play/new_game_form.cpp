#include "app/play/new_game_form.hpp"

#include <algorithm>

#include "notation/names.hpp"

namespace ferz {

void NewGameForm::open(std::optional<GameTree> start) {
    const Settings& settings = services_.settings();
    given_start_ = std::move(start);
    choices_ = {
        .terms = usual_terms(),
        .matches_level = settings.match_level,
        .has_custom_time = settings.time && std::ranges::count(time_presets, *settings.time) == 0,
        .seating = chosen_seating(settings),
        .coach = settings.chatter == Chatter::None ? std::nullopt
                                                   : std::optional(coach_manner(settings))};
    set_time(settings.time);
    if (given_start_) {
        const Color to_move = given_start_->position(given_start_->line_end()).side_to_move();
        choices_.terms.side = to_move == White ? SideChoice::White : SideChoice::Black;
    }
    services_.navigator.show(Tab::Play, *this);
}

void NewGameForm::start() {
    GameTerms& terms = choices_.terms;
    services_.preferences.change([&](Settings& settings) {
        settings.versus = terms.versus;
        settings.side = terms.side;
        settings.time = terms.time;
        settings.white_name = terms.names[White];
        settings.black_name = terms.names[Black];
        settings.rating = terms.rating;
        settings.character = terms.character.value_or(Character{}).id;
        settings.odds = terms.odds;
        settings.friend_odds = terms.friend_odds;
        settings.odds_giver = terms.odds_giver;
        settings.match_level = choices_.matches_level;
        choose_seating(settings, choices_.seating);
        if (choices_.coach) {
            choose_coach_manner(settings, *choices_.coach);
        }
    });
    terms.guest = guest();
    game_.start(new_game(terms, first_position(), services_.random()));
}

void NewGameForm::choose_character(const Character& character) {
    set_level(character.rating);
    choices_.terms.versus = Versus::Computer;
    choices_.terms.character = character;
}

void NewGameForm::swap_friends() {
    GameTerms& terms = choices_.terms;
    std::swap(terms.names[White], terms.names[Black]);
    terms.odds_giver = ~terms.odds_giver;
}

void NewGameForm::seat_friend(Color side, const std::string& name) {
    if (name_key(choices_.terms.names[~side]) == name_key(name)) {
        swap_friends();
    }
    choices_.terms.names[side] = name;
}

void NewGameForm::set_level(int rating) {
    choices_.terms.rating = rating;
    choices_.matches_level = false;
}

void NewGameForm::match_level(bool matches) {
    choices_.matches_level = matches;
    if (matches) {
        choices_.terms.character.reset();
        choices_.terms.rating = opponent_.matched_level();
    }
}

void NewGameForm::set_time(std::optional<TimeControl> time) {
    GameTerms& terms = choices_.terms;
    terms.time = time;
    for (Odds* odds : {&terms.odds, &terms.friend_odds}) {
        if (!time && (*odds == Odds::HalfTime || *odds == Odds::FifthOfTime)) {
            *odds = Odds::None;
        }
    }
}

void NewGameForm::set_chess960(bool shuffled) {
    choices_.is_chess960 = shuffled;
    chess960_number_ = static_cast<int>(services_.random() % chess960_start_count);
}

GameTerms NewGameForm::usual_terms() const {
    const Settings& settings = services_.settings();
    const std::optional<Character> character = opponent_.next_character();
    return {.versus = settings.versus,
            .side = settings.side,
            .time = settings.time,
            .names = {settings.white_name, settings.black_name},
            .rating = opponent_.next_level(),
            .guest = character ? "" : opponent_.guest_at(opponent_.next_level()),
            .odds = settings.odds,
            .character = character,
            .friend_odds = settings.friend_odds,
            .odds_giver = settings.odds_giver};
}

std::optional<BoardScene> NewGameForm::scene() const {
    GameTerms terms = choices_.terms;
    terms.side = terms.side == SideChoice::Random ? SideChoice::White : terms.side;
    const GameRecord game = new_game(terms, first_position(), 0);
    return scene_of(game.tree.position(game.tree.line_end()), Handling::Locked, game.bottom);
}

GameTree NewGameForm::first_position() const {
    return given_start_.value_or(
        GameTree(choices_.is_chess960 ? Position::chess960(chess960_number_) : Position::start()));
}

bool NewGameForm::on_key(std::string_view key) {
    if (key == "Enter") {
        start();
    }
    return key == "Enter";
}

}  // namespace ferz
