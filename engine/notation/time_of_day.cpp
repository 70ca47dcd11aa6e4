#include "notation/time_of_day.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>

namespace ferz {

std::string time_of_day(std::string_view tag) {
    std::array<unsigned, 3> parts{};
    std::size_t count = 0;
    std::string_view rest = tag;
    while (count < parts.size() && (count == 0 || rest.starts_with(':'))) {
        rest.remove_prefix(count == 0 ? 0 : 1);
        const auto [end, error] =
            std::from_chars(rest.data(), rest.data() + rest.size(), parts[count]);
        if (error != std::errc() || parts[count++] >= 60) {
            return std::string(tag);
        }
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    }
    if (rest.starts_with(" AM") || rest.starts_with(" PM")) {
        parts[0] = parts[0] % 12 + (rest[1] == 'P' ? 12 : 0);
    }
    return count < 2 ? std::string(tag)
                     : fmt::format("{:02}:{:02}:{:02}", parts[0], parts[1], parts[2]);
}

std::string moment_in_day(const Tags& tags) {
    const std::string_view end = tags.known("EndTime");
    return time_of_day(end.empty() ? tags.known("UTCTime") : end);
}

}  // namespace ferz
