#pragma once

#include <chrono>
#include <string>

#include "store/disk.hpp"

namespace ferz {

std::string deleted_folder(const std::string& data_folder);

/// Erases the games that were deleted before the last thirty days on which this was called. Days
/// of use are counted, and not the calendar's, so that a wrong date erases nothing.
void erase_old_deletions(const Disk& disk, const std::string& data_folder,
                         std::chrono::sys_seconds now);

}  // namespace ferz
