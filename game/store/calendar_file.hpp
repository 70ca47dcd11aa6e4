#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <string>

#include "store/shared_file.hpp"

namespace ferz {

using PlayedDays = std::set<std::chrono::sys_days>;

/// From "2026-03-01"; nothing for any other text.
std::optional<std::chrono::sys_days> day_from(const std::string& text);

/// The days on which the player played or learnt, in days.txt.
class CalendarFile : public SharedFile<PlayedDays> {
public:
    explicit CalendarFile(const Path& data_folder, Storage& storage = local_disk());

    /// Writes nothing for a day that is there already.
    void mark(std::chrono::sys_days day);
};

}  // namespace ferz
