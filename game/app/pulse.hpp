#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "play/game_record.hpp"
#include "system/job.hpp"

namespace ferz {

/// The time as the application knows it, and when it next wants to be updated.
class Pulse {
public:
    /// How often work in the background is looked at.
    static constexpr Millis poll_interval{30};

    Pulse(Instant now, std::chrono::sys_seconds wall) : now_(now), wall_(wall) {}

    Instant now() const { return now_; }
    std::chrono::sys_seconds wall() const { return wall_; }

    /// A wish lasts until the next update.
    void wake_at(Instant moment) { next_ = std::min(next_.value_or(moment), moment); }
    void wake_in(Millis delay) { wake_at(now_ + delay); }
    /// Never, at rest.
    std::optional<Instant> next_update() const { return next_; }

    /// Takes what a job has made, and asks for updates until it has ended.
    template <typename Job>
    auto poll(Job& job) {
        auto result = job.take();
        if (job.is_pending()) {
            has_work_ = true;
            wake_in(poll_interval);
        }
        return result;
    }
    bool has_work() const { return has_work_ || is_awaiting_; }

    /// `poll`, for work whose result the player is waiting to see.
    template <typename Job>
    auto await(Job& job) {
        auto result = poll(job);
        if (job.is_pending()) {
            await_work();
        }
        return result;
    }
    void await_work() {
        is_awaiting_ = true;
        wake_in(poll_interval);
    }
    bool is_awaiting() const { return is_awaiting_; }

    /// Begins an update.
    void beat(Instant now, std::chrono::sys_seconds wall) { *this = Pulse(now, wall); }

private:
    Instant now_;
    std::chrono::sys_seconds wall_;
    std::optional<Instant> next_;
    bool has_work_ = false;
    bool is_awaiting_ = false;
};

/// Waits a moment for the work, so that quick work shows no flash of a progress bar.
template <typename Result, typename Work>
void start_unnoticed(Job<Result>& job, Work work) {
    job.start(std::move(work));
    job.wait_for(Pulse::poll_interval);
}

}  // namespace ferz
