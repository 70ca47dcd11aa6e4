#pragma once

#include "coach/day_plan.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// The work of the latest day only, in today.txt. Nothing counts the days that were missed.
class DayBook : public SharedFile<DayWork> {
public:
    explicit DayBook(const Path& data_folder, Storage& storage = local_disk());

    DayWork work_on(std::chrono::sys_seconds now) const;
    void note(Chore chore, int amount, std::chrono::sys_seconds now);
};

}  // namespace ferz
