#pragma once

#include <set>
#include <string>

#include "notation/names.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// What the player has said about the library.
struct LibraryChoices {
    /// The names under which the player appears in games.
    std::set<std::string> names{};
    /// Names that Ferz asked about, and that are somebody else's.
    std::set<std::string> other_names{};
    /// "Review all" was asked for, and is not done yet.
    bool reviews_all = false;

    bool operator==(const LibraryChoices&) const = default;
};

/// `library.toml` in the data folder.
class LibraryChoicesFile : public SharedFile<LibraryChoices> {
public:
    explicit LibraryChoicesFile(const Path& data_folder, Storage& storage = local_disk());

    void set_name(const std::string& name, bool is_the_players);
};

}  // namespace ferz
