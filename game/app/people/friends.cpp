#include "app/people/friends.hpp"

#include "notation/names.hpp"

namespace ferz {

std::optional<std::string> Friends::newcomer() const {
    const std::array seated = names();
    const std::optional<Color> own =
        side_of(data_.library_choices.value().names, seated[White], seated[Black]);
    if (!record().is_of_named_friends() || !record().game_end || !own ||
        household_.named(seated[~*own])) {
        return std::nullopt;
    }
    return seated[~*own];
}

void Friends::add_newcomer() {
    if (const std::optional<Person> added = household_.add(newcomer().value_or(""))) {
        services_.notices.post(
            {services_.language().format("{} is a player now, and has this game too.",
                                         brief_name(*added)),
             Tone::Good});
        hand_out_game();
        has_handed_out_mistakes_ = false;
    }
}

void Friends::on_event(const GameEvent& event) {
    using Kind = GameEvent::Kind;
    if (event.kind == Kind::Started) {
        score_.reset();
        handed_out_ = {};
        has_handed_out_mistakes_ = false;
    }
    if (event.kind == Kind::Ended && is_theirs()) {
        hand_out_game();
    }
    if ((event.kind == Kind::Started || event.kind == Kind::Ended) &&
        record().is_of_named_friends()) {
        data_.library.refresh();
    }
}

void Friends::update(const std::optional<GameReview>& review) {
    if (const auto& listing = data_.library.listing(); listing && record().is_of_named_friends()) {
        score_ = score_between(listing->survey.friends, names());
    }
    if (review && is_theirs() && !std::exchange(has_handed_out_mistakes_, true)) {
        hand_out_mistakes(*review);
    }
}

void Friends::decorate(BoardScene& scene) const {
    if (score_ && game_.live().mode() == GameMode::Play) {
        for (const Color side : colors) {
            scene.plates[side].detail = score_->points_of(side);
        }
    }
}

std::array<std::string, 2> Friends::names() const {
    return {record().players[White].name, record().players[Black].name};
}

std::optional<Person> Friends::guest_at(Color side) const {
    const std::optional<Person> person = household_.named(names()[side]);
    const bool is_guest = person && !person->is_removed && person->id != household_.current().id;
    return is_guest ? person : std::nullopt;
}

void Friends::hand_out_game() {
    for (const Color side : colors) {
        const std::string name = names()[side];
        if (const std::optional<Person> guest = guest_at(side)) {
            hand_game_to(*guest, side);
        } else if (const auto person = household_.named(name);
                   person && person->id == household_.current().id) {
            data_.library_choices.set_name(name, true);
        }
    }
}

void Friends::hand_game_to(const Person& guest, Color side) {
    const LibraryFile file = library_file_for({record()});
    data_.guests.give_game(household_.folder_of(guest), file,
                           std::exchange(handed_out_[side], file.name), names()[side]);
}

void Friends::hand_out_mistakes(const GameReview& review) {
    for (const Color side : colors) {
        const std::optional<Person> guest = guest_at(side);
        if (!guest) {
            continue;
        }
        if (!handed_out_[side].empty()) {
            hand_game_to(*guest, side);
        }
        data_.guests.give_practice(
            household_.folder_of(*guest),
            [review, side, now = services_.pulse.wall(), played = record().started](
                PracticeBook& book) { book.add_game(review, side, now, played); });
    }
}

}  // namespace ferz
