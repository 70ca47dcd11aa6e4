#include "ui/play/new_game_page.hpp"

#include "play/chess_clock.hpp"
#include "ui/common/character_views.hpp"
#include "ui/common/level_controls.hpp"
#include "ui/company/speakers.hpp"
#include "ui/play/friends_views.hpp"

namespace ferz {
namespace {

using std::chrono::minutes;
using std::chrono::seconds;

constexpr int usual_delay = 5;

void draw_players(Widgets& ui, NewGameForm& form, const Ladder& ladder,
                  const Household& household) {
    const Language& language = ui.language();
    NewGameForm::Choices& choices = form.choices();
    GameTerms& terms = choices.terms;
    ui.choice_of({language.tr("With the computer"), language.tr("With a friend")}, terms.versus);
    if (terms.versus == Versus::Human) {
        draw_friends_choices(ui, form, household);
        return;
    }
    if (const std::optional<Character> pressed = draw_character_grid(ui, ladder, terms.character)) {
        form.choose_character(*pressed);
    }
    const LevelChange change =
        draw_level(ui, {terms.rating, choices.matches_level, terms.character, form.guest()});
    if (change.rating) {
        form.set_level(*change.rating);
    } else if (change.matches) {
        form.match_level(*change.matches);
    } else if (change.drops_character) {
        terms.character.reset();
    }
    ui.section(language.tr("You play"));
    ui.choice_of({language.tr_in("play as", "White"), language.tr_in("play as", "Black"),
                  language.tr_in("play as", "Random")},
                 terms.side);
}

void draw_custom_time(Widgets& ui, TimeControl& time) {
    const Language& language = ui.language();
    int base = static_cast<int>(time.base / minutes(1));
    bool is_delay = time.delay > seconds(0);
    int extra = static_cast<int>((time.increment + time.delay) / seconds(1));
    if (ui.slider(language.tr("Minutes each"), std::to_string(base), base, {1, 120, 1})) {
        time.base = minutes(base);
    }
    if (ui.slider(is_delay ? language.tr("Seconds of delay") : language.tr("Seconds added a move"),
                  std::to_string(extra), extra, {is_delay ? 1 : 0, 60, 1})) {
        (is_delay ? time.delay : time.increment) = seconds(extra);
    }
    if (ui.toggle(language.tr("A delay in place of added time"), is_delay)) {
        time.delay = is_delay ? seconds(extra > 0 ? extra : usual_delay) : seconds(0);
        time.increment = is_delay ? seconds(0) : seconds(extra);
    }
}

std::string time_in_words(const Language& language, TimeControl time) {
    std::string words =
        language.plural("{} minute each", "{} minutes each", time.base / minutes(1));
    if (time.increment == seconds(0)) {
        return words;
    }
    return language.plural("{1}, and {0} second more for every move",
                           "{1}, and {0} seconds more for every move", time.increment / seconds(1),
                           words);
}

void draw_clock_choice(Widgets& ui, NewGameForm& form) {
    const Language& language = ui.language();
    std::optional<TimeControl>& time = form.choices().terms.time;
    bool& is_custom = form.choices().has_custom_time;
    std::vector<std::string> labels{language.tr_in("clock", "None")};
    int chosen = 0;
    for (const TimeControl& preset : time_presets) {
        chosen = time == preset ? static_cast<int>(labels.size()) : chosen;
        labels.push_back(time_control_text(preset));
    }
    const int custom = static_cast<int>(labels.size());
    labels.emplace_back(language.tr_in("clock", "Other"));
    chosen = is_custom ? custom : chosen;

    ui.section(language.tr("Clock"));
    if (ui.choice({labels.begin(), labels.end()}, chosen)) {
        is_custom = chosen == custom;
        if (is_custom) {
            form.set_time(time.value_or(time_presets.back()));
        } else {
            form.set_time(chosen == 0 ? std::nullopt : std::optional(time_presets.at(chosen - 1)));
        }
    }
    if (time) {
        is_custom ? draw_custom_time(ui, *time) : ui.caption(time_in_words(language, *time));
    }
}

void draw_odds(Widgets& ui, GameTerms& terms) {
    const Language& language = ui.language();
    std::vector<std::string_view> options{
        language.tr_in("odds", "No odds"), language.tr_in("odds", "No knight"),
        language.tr_in("odds", "No rook"), language.tr_in("odds", "No queen")};
    if (terms.time) {
        options.insert(options.end(),
                       {language.tr_in("odds", "1/2 time"), language.tr_in("odds", "1/5 time")});
    }
    if (terms.versus == Versus::Computer) {
        ui.section(language.tr("The computer gives odds"));
        ui.choice_of(options, terms.odds);
        return;
    }
    ui.section(language.tr("The stronger player gives odds"));
    ui.choice_of(options, terms.friend_odds);
    if (terms.friend_odds != Odds::None) {
        ui.choice_of({language.tr("White gives them"), language.tr("Black gives them")},
                     terms.odds_giver);
    }
}

}  // namespace

void draw_new_game_page(Widgets& ui, NewGameForm& form, const Ladder& ladder,
                        const Household& household, const Actions& actions) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("New game"));
    const auto body = [&] {
        Widgets::open_at_top();
        draw_players(ui, form, ladder, household);
        draw_clock_choice(ui, form);
        if (NewGameForm::Choices& choices = form.choices();
            choices.coach && choices.terms.versus == Versus::Computer) {
            ui.section(language.tr("Coach"));
            draw_coach_manner(ui, *choices.coach);
        }
        ui.gap();
        if (bool shuffled = form.choices().is_chess960;
            !form.has_given_start() &&
            ui.toggle(language.tr("Chess960: shuffle the pieces"), shuffled)) {
            form.set_chess960(shuffled);
        }
        draw_odds(ui, form.choices().terms);
        if (ui.link(actions[ActionId::EditPosition].label)) {
            actions.run(ActionId::EditPosition);
        }
        if (ui.link(actions[ActionId::EmptyBoard].label)) {
            actions.run(ActionId::EmptyBoard);
        }
    };
    ui.scroll_with_footer("form", body, [&] {
        if (ui.button(language.tr("Start the game"), ButtonKind::Primary)) {
            form.start();
        }
    });
}

}  // namespace ferz
