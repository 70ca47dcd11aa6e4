#include "store/calendar_file.hpp"

#include <fmt/core.h>

#include <cstdint>

#include "store/titled_lines.hpp"

namespace ferz {
namespace {

constexpr std::string_view calendar_title = "ferz-days";

FileReading<PlayedDays> read_played_days(std::string_view text) {
    return read_titled_lines<PlayedDays>(
        text, calendar_title, [](const std::vector<std::string>& words, PlayedDays& days) {
            const auto day = words.size() == 1 ? day_from(words[0]) : std::nullopt;
            if (day) {
                days.insert(*day);
            }
            return day.has_value();
        });
}

std::string write_played_days(const PlayedDays& days,
                              const std::optional<std::string>& /*stored*/) {
    std::string text = open_to_append({}, calendar_title);
    for (const std::chrono::sys_days day : days) {
        const std::chrono::year_month_day date(day);
        text += fmt::format("{:04}-{:02}-{:02}\n", static_cast<int>(date.year()),
                            static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    }
    return text;
}

}  // namespace

std::optional<std::chrono::sys_days> day_from(const std::string& text) {
    std::uint16_t year = 0;
    unsigned month = 0;
    unsigned day = 0;
    if (text.size() != 10 || text[4] != '-' || text[7] != '-' ||
        !read_whole_word(text.substr(0, 4), year) || !read_whole_word(text.substr(5, 2), month) ||
        !read_whole_word(text.substr(8), day)) {
        return std::nullopt;
    }
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month),
                                           std::chrono::day(day)};
    return date.ok() ? std::optional(std::chrono::sys_days(date)) : std::nullopt;
}

CalendarFile::CalendarFile(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "days.txt", {read_played_days, write_played_days}, storage) {}

void CalendarFile::mark(std::chrono::sys_days day) {
    if (!value().contains(day)) {
        edit([day](PlayedDays& days) { days.insert(day); });
    }
}

}  // namespace ferz
