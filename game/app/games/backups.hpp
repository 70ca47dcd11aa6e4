#pragma once

#include <memory>
#include <optional>

#include "app/games/file_saver.hpp"
#include "app/people/household.hpp"
#include "app/play/current_game.hpp"
#include "app/stored_data.hpp"
#include "store/backup.hpp"

namespace ferz {

/// Back up and Restore: the whole data folder, with all its players, as one file.
class Backups {
public:
    Backups(const Services& services, StoredData& data, const Household& household,
            CurrentGame& game, FileChooser& chooser, FileSaver& saver)
        : services_(services),
          data_(data),
          household_(household),
          game_(game),
          chooser_(chooser),
          saver_(saver) {}

    void back_up();
    void ask_for_backup();
    /// Checks the file, and then asks whether to restore it.
    void open(const Path& path);

    /// Nothing unless a backup is being checked or restored.
    std::optional<float> progress() const;
    void update();

private:
    void ask_to_restore(const std::shared_ptr<const Backup>& backup);
    std::string names_of(const Roster& players) const;
    void take_in(Restoration restoration);

    const Services& services_;
    StoredData& data_;
    const Household& household_;
    CurrentGame& game_;
    FileChooser& chooser_;
    FileSaver& saver_;
    Job<Stored<Backup>> reading_{services_.executor};
    Job<Stored<Restoration>> restoring_{services_.executor};
};

}  // namespace ferz
