#pragma once

#include <chrono>

#include "system/disk.hpp"

namespace ferz {

Path deleted_folder(const Path& data_folder);

/// Keeps a text that is about to go, under this name or one like it.
Stored<> keep_as_deleted(Storage& storage, const Path& data_folder, const Path& name,
                         std::string_view text);

/// Erases the games that were deleted before the last thirty days on which this was called. Days
/// of use are counted, and not the calendar's, so that a wrong date erases nothing.
void erase_old_deletions(Storage& storage, const Path& data_folder, std::chrono::sys_seconds now);

}  // namespace ferz
