#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "system/paths.hpp"
#include "text/language.hpp"

namespace ferz {

/// The player whose files stand at the top of the data folder.
inline constexpr std::string_view first_person = "first";
/// There it holds a folder for each of the others.
inline constexpr std::string_view people_folder = "players";

/// As in assets/players.
inline constexpr std::array<std::string_view, 8> person_pictures{
    "lion", "panda", "puppy", "penguin", "tiger", "piglet", "koala", "monkey"};

/// Somebody who plays on this computer.
struct Person {
    /// `first_person` or eight hex digits. It never changes.
    std::string id;
    /// Empty until one is given.
    std::string name{};
    std::string picture{person_pictures.front()};
    /// Left off the pages. Their files all stay.
    bool is_removed = false;

    bool operator==(const Person&) const = default;
};

bool is_person_id(std::string_view id);

/// Where that player's games, progress and settings are.
Path folder_of_person(const Path& data_folder, std::string_view id);

/// Everyone who plays on this computer. It always has the first player.
struct Roster {
    std::vector<Person> people{{std::string(first_person)}};
    /// The id of whoever the next start opens.
    std::string last{first_person};

    /// Null if there is none.
    const Person* with_id(std::string_view id) const;
    /// By `name_key`. Someone with no name answers to what any language calls them.
    const Person* named(std::string_view name) const;
    /// The name, or else "Player 1".
    std::string name_of(const Person& person, const Language& language) const;
    std::size_t present_count() const;
    /// The last player, or the first that has not been removed.
    const Person& opening() const;
    /// One that the fewest have.
    std::string free_picture() const;

    /// Adds a player, or brings back the one of this name.
    void welcome(const std::string& name, const std::string& picture);
    /// Adds them unless their id is here.
    void include(const Person& person);
    /// Keeps the old name where the new one is empty or somebody else's.
    void restyle(std::string_view id, const std::string& name, const std::string& picture);
    /// The only player left cannot be removed.
    void set_removed(std::string_view id, bool is_removed);
    /// The players of a backup are as they were then, and all others stay.
    void take_in(const Roster& restored);

    bool operator==(const Roster&) const = default;
};

}  // namespace ferz
