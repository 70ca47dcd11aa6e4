#pragma once

#include <optional>

#include "app/pulse.hpp"
#include "app/voice.hpp"

namespace ferz {

enum class Feat { Win, Star, Lesson, Day };

/// A short moment of motion and sound over the board. It takes no input and delays none. It only
/// decorates, so the page must tell of the feat in words too.
class Celebration {
public:
    static constexpr Millis length{1600};

    struct Frame {
        Feat feat;
        /// From 0 to 1.
        float progress;
    };

    Celebration(Pulse& pulse, Voice& voice) : pulse_(pulse), voice_(voice) {}

    /// Takes the place of one that is still running.
    void start(Feat feat) {
        feat_ = feat;
        end_ = pulse_.now() + length;
        voice_.play(feat == Feat::Win || feat == Feat::Day ? Cue::Fanfare : Cue::Sparkle);
        pulse_.wake_in(Millis{0});
    }

    void update() {
        if (frame()) {
            pulse_.wake_in(Pulse::poll_interval);
        }
    }

    /// Nothing once it is over.
    std::optional<Frame> frame() const {
        const std::chrono::duration<float> left = end_ - pulse_.now();
        return left.count() > 0 ? std::optional(Frame{feat_, 1 - left / length}) : std::nullopt;
    }

private:
    Pulse& pulse_;
    Voice& voice_;
    Feat feat_ = Feat::Win;
    Instant end_{};
};

}  // namespace ferz
