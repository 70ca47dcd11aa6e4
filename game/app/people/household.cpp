#include "app/people/household.hpp"

#include <algorithm>

#include "notation/code_points.hpp"
#include "notation/names.hpp"

namespace ferz {
namespace {

Person as_shown(const Roster& roster, Person person, const Language& language) {
    person.name = roster.name_of(person, language);
    return person;
}

}  // namespace

std::string brief_name(const Person& person) {
    const std::string_view start = cut_to(person.name, 60);
    return std::string(start) + (start.size() < person.name.size() ? "…" : "");
}

std::string seat_player(RosterFile& file, const Launch& launch) {
    if (launch.handover) {
        file.remember(launch.handover->to);
        return launch.handover->to.id;
    }
    if (!launch.player || name_key(*launch.player).empty()) {
        return file.roster().opening().id;
    }
    std::string id = file.admit(*launch.player);
    file.remember(*file.roster().with_id(id));
    return id;
}

Person Household::current() const {
    return as_shown(file_.roster(), stored(playing_), services_.language());
}

std::optional<Person> Household::named(std::string_view name) const {
    const Roster roster = file_.roster();
    const Person* person = roster.named(name);
    return person != nullptr ? with_id(person->id) : std::nullopt;
}

std::optional<Person> Household::with_id(std::string_view id) const {
    const Roster roster = file_.roster();
    const Person* person = roster.with_id(id);
    return person != nullptr ? std::optional(as_shown(roster, *person, services_.language()))
                             : std::nullopt;
}

bool Household::is_named() const {
    return !stored(playing_).name.empty();
}

std::optional<Person> Household::add(const std::string& name, const std::string& picture) {
    if (name_key(name).empty()) {
        return std::nullopt;
    }
    file_.reload();
    const std::optional<Person> known = named(name);
    if (!known || known->is_removed) {
        file_.change([name, picture](Roster& roster) {
            roster.welcome(name, picture.empty() ? roster.free_picture() : picture);
        });
    }
    std::optional<Person> person = named(name);
    if (person && !known) {
        hand_down_settings(*person);
    }
    return person;
}

void Household::restyle(const Person& person, const std::string& name, const std::string& picture) {
    // "Player 1" left as it stood is no name, and goes on following the language.
    file_.change([id = person.id, given = name == person.name ? "" : name,
                  picture](Roster& roster) { roster.restyle(id, given, picture); });
}

void Household::remove(const Person& person) {
    std::vector<Person> others = people();
    std::erase_if(others, [&](const Person& other) { return other.id == person.id; });
    if (others.empty()) {
        return;
    }
    if (person.id == playing_) {
        handover_ = {stored(others.front().id), person};
        services_.pulse.wake_in(Millis{0});
        return;
    }
    file_.change([id = person.id](Roster& roster) { roster.set_removed(id, true); });
    services_.navigator.show(*this);
    const Language& language = services_.language();
    services_.notices.post(
        {.text = language.format("Removed from the list: {}. Their games and progress are kept.",
                                 brief_name(person)),
         .action_label = language.tr("Bring back"),
         .action = [this, person] { bring_back(person); }});
}

void Household::bring_back(const Person& person) {
    file_.change([id = person.id](Roster& roster) { roster.set_removed(id, false); });
    services_.notices.drop_passing();
}

void Household::play_as(const Person& person) {
    if (person.id == playing_) {
        services_.navigator.show(Tab::Play);
    } else {
        handover_ = {stored(person.id)};
        services_.pulse.wake_in(Millis{0});
    }
}

void Household::arrive(const std::optional<Handover>& handover, bool has_room) {
    if (handover && handover->removed) {
        remove(*handover->removed);
    } else if (!is_alone()) {
        const std::string hello = services_.language().format("Hello, {}!", brief_name(current()));
        has_room ? services_.notices.post({hello}) : services_.voice.speak(hello);
    }
}

std::vector<Person> Household::listed(bool are_removed) const {
    Roster roster = file_.roster();
    roster.include({playing_});
    std::vector<Person> chosen;
    for (const Person& person : roster.people) {
        if ((person.is_removed && person.id != playing_) == are_removed) {
            chosen.push_back(as_shown(roster, person, services_.language()));
        }
    }
    return chosen;
}

Person Household::stored(std::string_view id) const {
    const Roster roster = file_.roster();
    const Person* person = roster.with_id(id);
    return person != nullptr ? *person : Person{std::string(id)};
}

/// Only what a newcomer needs to find their own way to the settings.
void Household::hand_down_settings(const Person& newcomer) {
    const Path folder = folder_of(newcomer);
    if (storage_.exists(folder)) {
        return;
    }
    const Settings& ours = services_.settings();
    Settings theirs;
    theirs.language = ours.language;
    theirs.speak_moves = ours.speak_moves;
    theirs.full_screen = ours.full_screen;
    // If the disk is full, the list of players has told of that.
    SettingsFile(folder, storage_).save({}, theirs);
}

}  // namespace ferz
