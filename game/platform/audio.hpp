#pragma once

#include <atomic>
#include <chrono>

#include "platform/mailbox.hpp"
#include "platform/sound_synthesis.hpp"
#include "system/job.hpp"

namespace ferz {

/// Plays sounds, and stays silent where there is no sound card. An open card wakes the processor 43
/// times a second, so it is closed after a silence. Opening it can be slow, so a thread does that.
class Audio {
public:
    explicit Audio(Executor& executor,
                   std::chrono::milliseconds silence_before_rest = std::chrono::seconds(3))
        : silence_before_rest_(silence_before_rest), serving_(executor) {}
    ~Audio() { serving_.stop_and_wait(); }

    /// Returns at once.
    void play(Sound sound, int volume_percent);
    bool is_card_open() const { return is_card_open_; }

private:
    struct Cue {
        Sound sound;
        float gain;
    };

    void serve(const std::stop_token& quit);

    /// In a browser, the page sees to that.
    [[maybe_unused]] std::chrono::milliseconds silence_before_rest_;
    Mailbox<Cue> cues_{2};
    std::atomic<bool> is_card_open_ = false;
    Job<> serving_;
};

}  // namespace ferz
