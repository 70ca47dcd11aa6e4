#include "store/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "notation/code_points.hpp"
#include "notation/names.hpp"
#include "store/lasting_hash.hpp"

namespace ferz {
namespace {

/// It follows from the name, so two windows that add one name add one player, and a player who was
/// lost from the list finds their folder again.
std::string id_for_newcomer(const Roster& roster, const std::string& name) {
    for (LastingHash hash = LastingHash().add(name_key(name));; hash.add_byte('+')) {
        std::string id = fmt::format("{:08x}", static_cast<std::uint32_t>(hash.value()));
        const Person* holder = roster.with_id(id);
        if (holder == nullptr || holder->name.empty()) {
            return id;
        }
    }
}

/// Null if there is none.
Person* person_to_change(Roster& roster, std::string_view id) {
    const auto found = std::ranges::find(roster.people, id, &Person::id);
    return found == roster.people.end() ? nullptr : &*found;
}

}  // namespace

bool is_person_id(std::string_view id) {
    return id == first_person ||
           (id.size() == 8 && id.find_first_not_of("0123456789abcdef") == std::string_view::npos);
}

Path folder_of_person(const Path& data_folder, std::string_view id) {
    return id == first_person ? data_folder : data_folder / people_folder / path_from(id);
}

const Person* Roster::with_id(std::string_view id) const {
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

const Person* Roster::named(std::string_view name) const {
    const std::string key = name_key(name);
    const auto found = std::ranges::find_if(people, [&](const Person& person) {
        return std::ranges::any_of(all_languages, [&](LanguageId language) {
            return name_key(name_of(person, Language(language))) == key;
        });
    });
    return found == people.end() ? nullptr : &*found;
}

std::string Roster::name_of(const Person& person, const Language& language) const {
    const auto number = std::ranges::find(people, person.id, &Person::id) - people.begin() + 1;
    return person.name.empty() ? language.format("Player {}", number) : person.name;
}

std::size_t Roster::present_count() const {
    return static_cast<std::size_t>(std::ranges::count(people, false, &Person::is_removed));
}

const Person& Roster::opening() const {
    if (const Person* person = with_id(last); person != nullptr && !person->is_removed) {
        return *person;
    }
    return *std::ranges::min_element(people, {}, &Person::is_removed);
}

std::string Roster::free_picture() const {
    return std::string(std::ranges::min(person_pictures, {}, [this](std::string_view picture) {
        return std::ranges::count(people, picture, &Person::picture);
    }));
}

void Roster::welcome(const std::string& name, const std::string& picture) {
    if (const Person* known = named(name)) {
        set_removed(known->id, false);
        return;
    }
    const std::string id = id_for_newcomer(*this, name);
    include({id});
    restyle(id, name, picture);
    set_removed(id, false);
}

void Roster::include(const Person& person) {
    if (with_id(person.id) == nullptr) {
        people.push_back(person);
    }
}

void Roster::restyle(std::string_view id, const std::string& name, const std::string& picture) {
    if (Person* person = person_to_change(*this, id)) {
        const Person* holder = named(name);
        if (!name_key(name).empty() && (holder == nullptr || holder == person)) {
            person->name = single_spaced(name);
        }
        person->picture = picture;
    }
}

void Roster::set_removed(std::string_view id, bool is_removed) {
    Person* person = person_to_change(*this, id);
    if (person != nullptr && (!is_removed || present_count() > 1)) {
        person->is_removed = is_removed;
    }
}

void Roster::take_in(const Roster& restored) {
    for (const Person& person : restored.people) {
        include(person);
        Person& kept = *person_to_change(*this, person.id);
        kept.name = person.name.empty() ? kept.name : person.name;
        kept.picture = person.picture;
        kept.is_removed = kept.is_removed && person.is_removed;
    }
    // Two computers may each have an Anna, and neither folder may hide the other.
    for (Person& person : people) {
        const std::string name = person.name;
        for (int number = 2; !name.empty() && named(person.name) != &person; ++number) {
            person.name = fmt::format("{} {}", name, number);
        }
    }
}

}  // namespace ferz
