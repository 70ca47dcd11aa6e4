#include "platform/audio.hpp"

#include <SDL.h>

namespace ferz {
namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// With no sound card, ALSA prints a screenful of errors, though nothing is wrong.
void hush_alsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    void* alsa = SDL_LoadObject("libasound.so.2");
    void* setter = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr;
    if (setter != nullptr) {
        reinterpret_cast<int (*)(Handler)>(setter)(ignore_alsa_error);
    }
}

SDL_AudioDeviceID open_sound_card() {
    hush_alsa();
    SDL_AudioSpec wanted{};
    wanted.freq = sound_sample_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return 0;
    }
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device != 0) {
        SDL_PauseAudioDevice(device, 0);
    }
    return device;
}

}  // namespace

Audio::~Audio() {
    if (device_.value_or(0) != 0) {
        SDL_CloseAudioDevice(*device_);
    }
}

void Audio::play(Sound sound, int volume_percent) {
    if (volume_percent <= 0) {
        return;
    }
    if (!device_) {
        device_ = open_sound_card();
    }
    if (*device_ == 0) {
        return;
    }
    if (!samples_.contains(sound)) {
        samples_[sound] = synthesize(sound);
    }
    std::vector<std::int16_t> scaled = samples_[sound];
    for (std::int16_t& sample : scaled) {
        // The ear hears the square of the slider as an even scale.
        sample = static_cast<std::int16_t>(sample * volume_percent * volume_percent / 10'000);
    }
    // A short sound may wait for the one before, but quick moves must not build up a backlog.
    constexpr Uint32 longest_wait = sound_sample_rate * sizeof(std::int16_t) / 3;
    if (SDL_GetQueuedAudioSize(*device_) > longest_wait) {
        SDL_ClearQueuedAudio(*device_);
    }
    SDL_QueueAudio(*device_, scaled.data(),
                   static_cast<Uint32>(scaled.size() * sizeof(std::int16_t)));
}

}  // namespace ferz
