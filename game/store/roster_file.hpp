#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/roster.hpp"
#include "store/shared_file.hpp"

namespace ferz {

inline constexpr const char* roster_file_name = "players.toml";

FileReading<Roster> read_roster(std::string_view text);
std::string write_roster(const Roster& roster, const std::optional<std::string>& stored);

/// The list of players, at the top of the data folder. A lone player has no such file.
class RosterFile : public SharedFile<Roster> {
public:
    explicit RosterFile(const Path& data_folder, Storage& storage = local_disk());

    const Path& data_folder() const { return data_folder_; }
    Path folder_of(std::string_view id) const { return folder_of_person(data_folder_, id); }

    /// With a nameless player for each folder that the file does not list, so that no damage to it
    /// hides anybody's games.
    Roster roster() const;
    /// `edit`, on that same list.
    void change(Edit change);

    /// The id of the player of this name, who is added if they are new. In a data folder that
    /// nobody has used yet, they are the first player.
    std::string admit(const std::string& name);
    /// The next start opens this player.
    void remember(const Person& person);

    bool reload() override;

private:
    std::vector<std::string> ids_of_folders() const;

    Path data_folder_;
    Storage& disk_;
    std::vector<std::string> folders_;
};

}  // namespace ferz
