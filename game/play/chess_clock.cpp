#include "play/chess_clock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "notation/fraction.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;

constexpr Millis tenths_below = 10s;

std::optional<Millis> parse_amount(std::string_view text, Millis unit, Millis most) {
    const bool is_plain = text.find_first_not_of("0123456789.") == std::string_view::npos &&
                          text.find('.') == text.rfind('.');
    const double amount = leading_number(text).value_or(-1) * static_cast<double>(unit.count());
    if (!is_plain || amount < 0 || amount > static_cast<double>(most.count())) {
        return std::nullopt;
    }
    return Millis(std::llround(amount));
}

}  // namespace

Millis ChessClock::time_left(Color side, Instant now) const {
    const Millis spent = running_ == side ? std::max(0ms, time_run(now) - delay_) : 0ms;
    return std::max(0ms, time_left_[side] - spent);
}

Millis ChessClock::delay_left(Instant now) const {
    return std::max(0ms, delay_ - time_run(now));
}

Millis ChessClock::time_run(Instant now) const {
    return running_ ? std::chrono::floor<Millis>(now - since_) : 0ms;
}

void ChessClock::begin_turn(Millis delay, Instant now) {
    run(std::nullopt, now);
    delay_ = delay;
}

void ChessClock::run(std::optional<Color> side, Instant now) {
    if (side == running_) {
        return;
    }
    if (running_) {
        time_left_[*running_] = time_left(*running_, now);
        delay_ = delay_left(now);
    }
    running_ = side;
    since_ = now;
}

Millis low_time_limit(TimeControl control) {
    return std::clamp<Millis>(control.base / 8, 10s, 60s);
}

std::string clock_text(Millis time) {
    const auto seconds = time / 1s;
    if (time >= 1h) {
        return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    const std::string tenths = time < tenths_below ? fmt::format(".{}", time / 100ms % 10) : "";
    return fmt::format("{}:{:02}{}", seconds / 60, seconds % 60, tenths);
}

Millis until_clock_text_changes(Millis time, Millis delay) {
    if (delay > 0ms) {
        return (delay - 1ms) % 1s + 1ms;
    }
    return time % (time < tenths_below ? 100ms : 1000ms) + 1ms;
}

std::optional<TimeControl> parse_time_control(std::string_view text) {
    const std::size_t plus = text.find_first_of("+d");
    const auto base = parse_amount(text.substr(0, plus), 1min, 24h);
    const auto seconds = plus == std::string_view::npos
                             ? std::optional(0ms)
                             : parse_amount(text.substr(plus + 1), 1s, 1h);
    if (!base || !seconds) {
        return std::nullopt;
    }
    const bool is_delay = plus != std::string_view::npos && text[plus] == 'd';
    const TimeControl control{*base, is_delay ? 0ms : *seconds, is_delay ? *seconds : 0ms};
    return control.at_start() > 0ms ? std::optional(control) : std::nullopt;
}

std::string time_control_text(TimeControl control) {
    using Seconds = std::chrono::duration<double>;
    const bool is_delay = control.delay > 0ms;
    // Ten digits keep every millisecond of a day.
    return fmt::format("{:.10g}{}{:.10g}", Seconds(control.base).count() / 60, is_delay ? 'd' : '+',
                       Seconds(is_delay ? control.delay : control.increment).count());
}

}  // namespace ferz
