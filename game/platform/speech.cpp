#include "platform/speech.hpp"

#include <utility>

namespace ferz {

void Speech::say(const std::string& text, std::string_view language) {
    if (!speaker_) {
        return;
    }
    waiting_.post({{text, std::string(language)}, hushed_});
    if (!serving_.is_pending()) {
        serving_.start([this](const Watch& watch) { serve(watch.stop); });
    }
}

void Speech::hush() {
    std::exchange(hushed_, {}).request_stop();
}

void Speech::serve(const std::stop_token& quit) {
    while (std::optional<Waiting> next = waiting_.take(quit)) {
        const std::stop_callback on_quit(quit, [&] { next->hushed.request_stop(); });
        if (!next->hushed.stop_requested()) {
            speaker_(next->utterance, next->hushed.get_token());
        }
    }
}

}  // namespace ferz
