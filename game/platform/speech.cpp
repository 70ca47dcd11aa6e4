#include "platform/speech.hpp"

namespace ferz {

void Speech::say(const std::string& text, std::string_view language) {
    if (!program_) {
        return;
    }
    std::erase_if(speakers_, [](const auto& speaker) { return speaker->has_ended(); });
    if (auto speaker =
            ChildProcess::start({*program_, "--language", std::string(language), "--", text})) {
        speakers_.push_back(std::move(*speaker));
    }
}

}  // namespace ferz
