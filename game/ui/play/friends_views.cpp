#include "ui/play/friends_views.hpp"

#include "notation/names.hpp"

namespace ferz {
namespace {

/// A field for any name, and one press for each player on this computer.
void draw_seat(Widgets& ui, const char* label, NewGameForm& form, Color side,
               const std::vector<Person>& people) {
    std::string& name = form.choices().terms.names[side];
    ui.section(side == White ? ui.language().tr("With the white pieces")
                             : ui.language().tr("With the black pieces"));
    ui.text_field(label, name);
    if (people.size() < 2) {
        return;
    }
    std::vector<std::string> labels(people.size());
    std::ranges::transform(people, labels.begin(), brief_name);
    const auto seated = std::ranges::find(
        people, name_key(name), [](const Person& person) { return name_key(person.name); });
    int chosen = seated == people.end() ? -1 : static_cast<int>(seated - people.begin());
    if (ui.choice({labels.begin(), labels.end()}, chosen)) {
        form.seat_friend(side, people.at(static_cast<std::size_t>(chosen)).name);
    }
}

}  // namespace

void draw_friends_choices(Widgets& ui, NewGameForm& form, const Household& household) {
    const Language& language = ui.language();
    const std::vector<Person> people = household.people();
    draw_seat(ui, language.tr("Who plays White"), form, White, people);
    draw_seat(ui, language.tr("Who plays Black"), form, Black, people);
    const std::array<std::string, 2>& names = form.choices().terms.names;
    if (names[White].empty() || names[Black].empty()) {
        ui.caption(language.tr("Give both names, and Ferz will keep the score between you."));
    } else if (ui.link(language.tr("Swap colours"))) {
        form.swap_friends();
    }
    ui.section(language.tr("How you sit"));
    ui.choice_of(
        {language.tr("Side by side"), language.tr("Taking turns"), language.tr("Face to face")},
        form.choices().seating);
    if (form.choices().seating == FriendsSeating::TurningTheBoard) {
        ui.caption(language.tr("The board turns after each move."));
    } else if (form.choices().seating == FriendsSeating::FaceToFace) {
        ui.caption(language.tr("Lay the screen flat. Each player's pieces and clock face them."));
    }
}

void draw_friends_score(Widgets& ui, Friends& friends, const LiveGame& game) {
    if (!friends.score() || !game.record().game_end || game.mode() != GameMode::Play ||
        game.cursor() != game.tip()) {
        return;
    }
    const Language& language = ui.language();
    ui.card(Tone::Normal, [&] {
        ui.caption(language.plural("The score after {} game", "The score after {} games",
                                   friends.score().value().games()));
        ui.text(friends.score().value().text(), Tone::Normal, Font::Bold);
        if (const std::optional<std::string> name = friends.newcomer()) {
            ui.caption(language.format(
                "As a player here, {} would keep these games and learn from them.", *name));
            if (ui.link(language.tr("Add as a player"))) {
                friends.add_newcomer();
            }
        }
    });
}

}  // namespace ferz
