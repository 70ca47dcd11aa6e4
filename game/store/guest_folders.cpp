#include "store/guest_folders.hpp"

#include "store/library_choices.hpp"

namespace ferz {

void GuestFolders::give_game(const Path& folder, const LibraryFile& file,
                             const std::string& replaced, const std::string& name) {
    writes_.emplace_back([this, folder, file, replaced] {
        return put_in_library(storage_, folder, file, replaced);
    });
    writes_.emplace_back([this, folder, name] {
        LibraryChoicesFile choices(folder, storage_);
        choices.set_name(name, true);
        return choices.flush();
    });
    static_cast<void>(flush());
}

void GuestFolders::give_practice(const Path& folder, const PracticeStore::Edit& change) {
    writes_.emplace_back([this, folder, change] {
        PracticeStore practice(folder, storage_);
        practice.edit(change);
        return practice.flush();
    });
    static_cast<void>(flush());
}

/// A file that cannot be written holds up no other.
Stored<> GuestFolders::write_unsaved() {
    Stored<> outcome;
    std::erase_if(writes_, [&outcome](const std::function<Stored<>()>& write) {
        const Stored<> written = write();
        outcome = written ? outcome : written;
        return written.has_value();
    });
    return outcome;
}

}  // namespace ferz
