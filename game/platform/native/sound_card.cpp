#include "platform/audio.hpp"

#include <SDL.h>

#include <mutex>
#include <optional>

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

/// SDL's driver is started and ended with the card: it looks for new cards ten times a second, and
/// does not survive a restart of the sound server.
class SoundCard {
public:
    SoundCard() {
        static std::once_flag hushed;
        std::call_once(hushed, hush_alsa);
        SDL_AudioSpec wanted{};
        wanted.freq = sound_sample_rate;
        wanted.format = AUDIO_S16SYS;
        wanted.channels = 1;
        wanted.samples = 1024;
        has_driver_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        SDL_PauseAudioDevice(device_, 0);
    }
    SoundCard(const SoundCard&) = delete;
    SoundCard& operator=(const SoundCard&) = delete;
    ~SoundCard() {
        SDL_CloseAudioDevice(device_);
        if (has_driver_) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }

    bool works() const { return SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING; }
    bool is_sounding() const { return works() && SDL_GetQueuedAudioSize(device_) > 0; }

    void play(std::vector<std::int16_t> samples, float gain) const {
        for (std::int16_t& sample : samples) {
            sample = static_cast<std::int16_t>(static_cast<float>(sample) * gain);
        }
        // A short sound may wait for the one before, but quick moves must not build up a backlog.
        constexpr Uint32 longest_wait = sound_sample_rate * sizeof(std::int16_t) / 3;
        if (SDL_GetQueuedAudioSize(device_) > longest_wait) {
            SDL_ClearQueuedAudio(device_);
        }
        SDL_QueueAudio(device_, samples.data(),
                       static_cast<Uint32>(samples.size() * sizeof(std::int16_t)));
    }

private:
    bool has_driver_ = false;
    /// Zero where there is no card, and SDL then ignores every call.
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace

void Audio::serve(const std::stop_token& quit) {
    std::optional<SoundCard> card;
    while (!quit.stop_requested()) {
        const std::optional<Cue> cue =
            cues_.take(quit, card ? std::optional(silence_before_rest_) : std::nullopt);
        if (cue) {
            if (!card || !card->works()) {
                card.emplace();
            }
            card->play(synthesize(cue->sound), cue->gain);
        } else if (card && !card->is_sounding()) {
            card.reset();
        }
        is_card_open_ = card.has_value();
    }
    card.reset();
    // SDL keeps an error message for each thread, and frees it only for threads of its own.
    SDL_TLSCleanup();
}

}  // namespace ferz
