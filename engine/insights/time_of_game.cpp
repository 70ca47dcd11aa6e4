#include "insights/time_of_game.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, game_speeds.size()> speed_names{
    "bullet", "blitz", "rapid", "classical", "daily", "untimed"};

/// 0 unless the text starts with a number.
std::chrono::seconds leading_seconds(std::string_view text) {
    int seconds = 0;
    std::from_chars(text.data(), text.data() + text.size(), seconds);
    return std::chrono::seconds(std::max(seconds, 0));
}

GameSpeed speed_for(std::chrono::seconds forty_moves) {
    if (forty_moves == 0s) {
        return GameSpeed::Untimed;
    }
    constexpr std::array<std::chrono::seconds, 4> limits{3min, 8min, 25min, 24h};
    return game_speeds[std::ranges::upper_bound(limits, forty_moves) - limits.begin()];
}

}  // namespace

std::string_view speed_name(GameSpeed speed) {
    return speed_names[static_cast<std::size_t>(speed)];
}

std::optional<GameSpeed> speed_named(std::string_view name) {
    const auto index = std::ranges::find(speed_names, name) - speed_names.begin();
    return index < std::ssize(game_speeds) ? std::optional(game_speeds[index]) : std::nullopt;
}

TimeOfGame time_of_game(const Tags& tags, Color side) {
    const char* own = side == White ? "WhiteTimeControl" : "BlackTimeControl";
    // The first period of "600+5", "40/7200:1800+30" or "1/259200".
    std::string_view period = tags.get(tags.has(own) ? own : "TimeControl");
    period = period.substr(0, period.find(':'));
    period.remove_prefix(period.find('/') + 1);
    const std::size_t plus = period.find('+');
    const auto increment =
        plus == std::string_view::npos ? 0s : leading_seconds(period.substr(plus + 1));
    // The standard's words, and Chess.com's "anna won on time".
    const std::string termination = lower_case(tags.get("Termination"));
    return {speed_for(leading_seconds(period) + 40 * increment), increment,
            termination == "time forfeit" || termination.ends_with(" on time")};
}

}  // namespace ferz
