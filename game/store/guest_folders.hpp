#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/library_file.hpp"
#include "store/practice_store.hpp"

namespace ferz {

/// Writes what a game between friends leaves to the other player into that player's folder.
class GuestFolders : public Store {
public:
    explicit GuestFolders(Storage& storage) : storage_(storage) {}

    /// In place of the file named `replaced`. `name` is the one that the guest has in the game.
    void give_game(const Path& folder, const LibraryFile& file, const std::string& replaced,
                   const std::string& name);
    /// The change may be made more than once.
    void give_practice(const Path& folder, const PracticeStore::Edit& change);

    bool has_unsaved() const override { return !writes_.empty(); }
    bool reload() override { return false; }

private:
    Stored<> write_unsaved() override;

    Storage& storage_;
    std::vector<std::function<Stored<>()>> writes_;
};

}  // namespace ferz
