#include "store/roster_file.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "notation/code_points.hpp"
#include "store/toml_text.hpp"

namespace ferz {
namespace {

constexpr int roster_version = 1;

std::string word_at(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    return node != nullptr ? single_spaced(scalar_text(*node).value_or("")) : "";
}

Person person_in(const toml::table& table) {
    Person person{lower_case(word_at(table, "id")), word_at(table, "name")};
    if (const std::string picture = lower_case(word_at(table, "picture"));
        std::ranges::count(person_pictures, picture) > 0) {
        person.picture = picture;
    }
    person.is_removed = lower_case(word_at(table, "removed")) == "true";
    return person;
}

void include_folders(Roster& roster, const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
        roster.include({.id = id, .picture = roster.free_picture()});
    }
}

}  // namespace

FileReading<Roster> read_roster(std::string_view text) {
    const auto toml = parse_toml(text);
    if (!toml) {
        return tl::unexpected(toml.error());
    }
    if (whole_number_in(toml->get("version")) > roster_version) {
        return tl::unexpected(FileFault::NewerVersion);
    }
    const toml::array* entries = toml->get_as<toml::array>("player");
    if (entries == nullptr) {
        return tl::unexpected(FileFault::Damaged);
    }
    FileContent<Roster> content;
    std::set<std::string> ids;
    for (const toml::node& entry : *entries) {
        const Person person = entry.is_table() ? person_in(*entry.as_table()) : Person{};
        if (!is_person_id(person.id) || !ids.insert(person.id).second) {
            content.bad_lines.push_back(entry.source().begin.line);
        } else if (person.id == first_person) {
            content.value.people.front() = person;
        } else {
            content.value.people.push_back(person);
        }
    }
    if (const Person* last = content.value.with_id(lower_case(word_at(*toml, "last")))) {
        content.value.last = last->id;
    }
    return content;
}

std::string write_roster(const Roster& roster, const std::optional<std::string>& /*stored*/) {
    toml::array entries;
    entries.reserve(roster.people.size());
    for (const Person& person : roster.people) {
        entries.push_back(toml::table{{"id", person.id},
                                      {"name", person.name},
                                      {"picture", person.picture},
                                      {"removed", person.is_removed}});
    }
    return to_toml_text(toml::table{
        {"version", roster_version}, {"last", roster.last}, {"player", std::move(entries)}});
}

RosterFile::RosterFile(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / roster_file_name, {read_roster, write_roster}, storage),
      data_folder_(data_folder),
      disk_(storage),
      folders_(ids_of_folders()) {}

Roster RosterFile::roster() const {
    Roster all = value();
    include_folders(all, folders_);
    return all;
}

void RosterFile::change(Edit change) {
    edit([folders = folders_, wanted = std::move(change)](Roster& stored) {
        include_folders(stored, folders);
        wanted(stored);
    });
}

std::string RosterFile::admit(const std::string& name) {
    const Roster before = roster();
    if (const Person* known = before.named(name); known != nullptr && !known->is_removed) {
        return known->id;
    }
    const auto files = disk_.list(data_folder_);
    const bool is_unused = files && std::ranges::all_of(*files, [](const FolderEntry& entry) {
                               return text_of(entry.path).ends_with(".lock");
                           });
    // Decided under the lock, as two windows may start at once.
    change([name, is_unused](Roster& stored) {
        if (is_unused && stored == Roster()) {
            stored.restyle(first_person, name, stored.people.front().picture);
        } else {
            stored.welcome(name, stored.free_picture());
        }
    });
    return value().named(name)->id;
}

void RosterFile::remember(const Person& person) {
    if (value().last != person.id) {
        change([person](Roster& stored) {
            stored.include(person);
            stored.last = person.id;
        });
    }
}

bool RosterFile::reload() {
    const bool has_changed = SharedFile::reload();
    const std::vector<std::string> before = std::exchange(folders_, ids_of_folders());
    return has_changed || before != folders_;
}

std::vector<std::string> RosterFile::ids_of_folders() const {
    std::vector<std::string> ids;
    for (const FolderEntry& entry :
         disk_.list(data_folder_ / people_folder).value_or(std::vector<FolderEntry>())) {
        if (std::string id = text_of(entry.path.filename()); entry.is_folder && is_person_id(id)) {
            ids.push_back(std::move(id));
        }
    }
    std::ranges::sort(ids);
    return ids;
}

}  // namespace ferz
