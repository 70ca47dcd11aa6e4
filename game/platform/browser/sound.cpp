// Sounds and speech, which the page plays.

#include "platform/audio.hpp"
#include "platform/speech.hpp"
#include "system/browser/page.hpp"

namespace ferz {

void Audio::serve(const std::stop_token& quit) {
    while (const std::optional<Cue> cue = cues_.take(quit)) {
        const std::vector<std::int16_t> samples = synthesize(cue->sound);
        tell_page(
            "play", {{"rate", sound_sample_rate}, {"gain", cue->gain}},
            {reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(std::int16_t)});
    }
}

Speaker system_speaker() {
    if (!page_agrees("canSpeak")) {
        return {};
    }
    return [](const Utterance& words, const std::stop_token& stop) {
        const std::stop_callback on_hush(stop, [] { tell_page("hush"); });
        if (!stop.stop_requested()) {
            (void)ask_page("say", {{"text", words.text}, {"language", words.language}});
        }
    };
}

}  // namespace ferz
