#pragma once

#include <array>
#include <string>

#include "store/shared_file.hpp"

namespace ferz {

/// The kinds of work in a day's plan, in the order in which they are offered.
enum class Chore { Mistakes, Lesson, Puzzles, Game, Review };
inline constexpr std::size_t chore_count = 5;

/// How much of each chore was done on one day. A finished lesson counts by its tasks.
struct DayWork {
    /// As "2026-03-01", in the player's time zone.
    std::string day;
    std::array<int, chore_count> amounts{};

    int of(Chore chore) const { return amounts[static_cast<std::size_t>(chore)]; }
};

/// The work of the latest day only, in today.txt. Nothing counts the days that were missed.
class DayBook : public SharedFile<DayWork> {
public:
    explicit DayBook(const std::string& data_folder, const Disk& disk = {});

    DayWork work_on(std::chrono::sys_seconds now) const;
    void note(Chore chore, int amount, std::chrono::sys_seconds now);
};

}  // namespace ferz
