#pragma once

#include <string>
#include <string_view>

#include "play/game_record.hpp"

namespace ferz {

/// Two clocks, of which at most one runs.
class ChessClock {
public:
    explicit ChessClock(std::array<Millis, 2> time_left) : time_left_(time_left) {}

    /// Never below zero.
    Millis time_left(Color side, Instant now) const;
    /// How much longer the running clock waits before it counts.
    Millis delay_left(Instant now) const;
    std::optional<Color> running() const { return running_; }

    /// Runs this side's clock from now on, or neither.
    void run(std::optional<Color> side, Instant now);
    /// For a clock that is stopped.
    void set(Color side, Millis time) { time_left_[side] = time; }
    /// Stops the clock. When one runs next, it waits for `delay` first.
    void begin_turn(Millis delay, Instant now);

private:
    Millis time_run(Instant now) const;

    std::array<Millis, 2> time_left_;
    std::optional<Color> running_;
    Instant since_;
    Millis delay_{0};
};

/// When a clock is shown as low: an eighth of the time, between 10 seconds and a minute.
Millis low_time_limit(TimeControl control);

/// "1:30:00", "5:00", and with tenths below ten seconds: "0:09.4".
std::string clock_text(Millis time);
/// How long until a running clock shows another `clock_text`, or another second of its delay.
Millis until_clock_text_changes(Millis time, Millis delay = Millis{0});

/// Minutes, and optionally seconds a move or seconds of delay: "5+3", "0.5", "90+30", "5d3".
std::optional<TimeControl> parse_time_control(std::string_view text);
std::string time_control_text(TimeControl control);

}  // namespace ferz
