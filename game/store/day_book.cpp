#include "store/day_book.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "store/titled_lines.hpp"
#include "store/wall_clock.hpp"

namespace ferz {
namespace {

constexpr std::string_view day_file_title = "ferz-today";
constexpr std::array<std::string_view, chore_count> chore_words{
    "mistakes", "lesson-tasks", "puzzles", "games", "reviews", "small-games", "checks", "lines"};

bool take_day_line(const std::vector<std::string>& words, DayWork& work) {
    if (words.size() == 2 && words[0] == "day") {
        work.day = words[1];
        return true;
    }
    const auto chore =
        static_cast<std::size_t>(std::ranges::find(chore_words, words[0]) - chore_words.begin());
    std::uint16_t amount = 0;
    if (words.size() != 2 || chore == chore_count || !read_whole_word(words[1], amount)) {
        return false;
    }
    work.amounts[chore] = amount;
    return true;
}

FileReading<DayWork> read_day(std::string_view text) {
    return read_titled_lines<DayWork>(text, day_file_title, take_day_line);
}

std::string write_day(const DayWork& work, const std::optional<std::string>& /*stored*/) {
    std::string text = fmt::format("{}day {}\n", open_to_append({}, day_file_title), work.day);
    for (std::size_t chore = 0; chore < chore_count; ++chore) {
        if (work.amounts[chore] > 0) {
            text += fmt::format("{} {}\n", chore_words[chore], work.amounts[chore]);
        }
    }
    return text;
}

}  // namespace

DayBook::DayBook(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "today.txt", {read_day, write_day}, storage) {}

DayWork DayBook::work_on(std::chrono::sys_seconds now) const {
    const std::string day = local_day(now);
    return value().day == day ? value() : DayWork{day};
}

void DayBook::note(Chore chore, int amount, std::chrono::sys_seconds now) {
    edit([chore, amount, day = local_day(now)](DayWork& work) {
        if (work.day != day) {
            work = {day};
        }
        work.amounts[static_cast<std::size_t>(chore)] += amount;
    });
}

}  // namespace ferz
