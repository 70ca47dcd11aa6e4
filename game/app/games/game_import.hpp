#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/services.hpp"
#include "store/library_choices.hpp"
#include "store/library_store.hpp"

namespace ferz {

/// Where Lichess serves all of a user's games. Takes a name, "@name" or the address of a profile.
std::optional<std::string> lichess_export_address(const std::string& typed);

/// Brings a whole file of games into the library, and learns which names in them are the player's.
class GameImport : public Screen {
public:
    GameImport(const Services& services, LibraryStore& library, LibraryChoicesFile& choices)
        : services_(services), library_(library), choices_(choices) {}

    // The page edits these.
    std::string lichess_name;
    std::string name_search;

    /// Ferz stays offline: the browser fetches the file.
    void open_lichess_export();

    void start(GameSource source);
    /// Nothing unless an import is going on.
    std::optional<float> progress() const;
    void cancel() { library_.cancel_import(); }

    /// The counts of the last import, until the player has closed them.
    const std::optional<ImportReport>& report() const { return report_; }
    void close_report() { report_.reset(); }

    /// The name to ask about.
    std::optional<NameInGames> suggestion() const;
    /// The player's names, and then the commonest that match `name_search`.
    std::vector<NameInGames> names() const;
    void set_name(const std::string& name, bool is_the_players) {
        choices_.set_name(name, is_the_players);
    }

private:
    const Services& services_;
    LibraryStore& library_;
    LibraryChoicesFile& choices_;
    int running_ = 0;
    std::optional<ImportReport> report_;
};

}  // namespace ferz
