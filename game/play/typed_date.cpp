#include "play/typed_date.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <vector>

namespace ferz {

tl::expected<std::string, DateFault> pgn_date(std::string_view typed) {
    constexpr std::string_view gaps = " .-/?";
    const bool has_slash = typed.find('/') != std::string_view::npos;
    std::vector<unsigned> numbers;
    for (std::size_t at = typed.find_first_not_of(gaps); at != std::string_view::npos;) {
        const auto [end, error] =
            std::from_chars(typed.data() + at, typed.data() + typed.size(), numbers.emplace_back());
        if (error != std::errc()) {
            return tl::unexpected(DateFault::NoDate);
        }
        at = typed.find_first_not_of(gaps, static_cast<std::size_t>(end - typed.data()));
    }
    if (numbers.empty()) {
        return "";
    }
    const bool year_last = numbers.back() > 31;
    if (year_last) {
        std::ranges::reverse(numbers);
    }
    const std::size_t given = numbers.size();
    numbers.resize(3, 1);
    if (year_last && has_slash && given == 3 && numbers[1] != numbers[2] && numbers[2] <= 12) {
        if (numbers[1] <= 12) {
            return tl::unexpected(DateFault::Ambiguous);
        }
        std::swap(numbers[1], numbers[2]);
    }
    const bool in_range = given <= 3 && numbers[0] >= 1000 && numbers[0] <= 9999 &&
                          numbers[1] <= 12 && numbers[2] <= 31;
    if (!in_range || !(std::chrono::year(static_cast<int>(numbers[0])) /
                       std::chrono::month(numbers[1]) / std::chrono::day(numbers[2]))
                          .ok()) {
        return tl::unexpected(DateFault::NoDate);
    }
    const auto part = [&](std::size_t index) {
        return index < given ? fmt::format("{:02}", numbers[index]) : "??";
    };
    return fmt::format("{}.{}.{}", numbers[0], part(1), part(2));
}

}  // namespace ferz
