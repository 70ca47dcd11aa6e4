#include "platform/audio.hpp"

namespace ferz {

void Audio::play(Sound sound, int volume_percent) {
    if (volume_percent <= 0) {
        return;
    }
    // The ear hears the square of the slider as an even scale.
    cues_.post({sound, static_cast<float>(volume_percent * volume_percent) / 10'000});
    if (!serving_.is_pending()) {
        serving_.start([this](const Watch& watch) { serve(watch.stop); });
    }
}

}  // namespace ferz
