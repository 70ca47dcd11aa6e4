#pragma once

#include <SDL_audio.h>

#include <map>
#include <optional>

#include "platform/sound_synthesis.hpp"

namespace ferz {

/// Opens the sound card at the first sound, and stays silent where there is none.
class Audio {
public:
    Audio() = default;
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(Sound sound, int volume_percent);

private:
    /// Zero once opening has failed.
    std::optional<SDL_AudioDeviceID> device_;
    std::map<Sound, std::vector<std::int16_t>> samples_;
};

}  // namespace ferz
