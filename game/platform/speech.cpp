#include "platform/speech.hpp"

#include "system/child_process.hpp"

namespace ferz {

void Speech::say(const std::string& text, std::string_view language) {
    if (!program_) {
        return;
    }
    // At the default priority, any other program's sentence would cut ours off.
    commands_.post({*program_, "--wait", "--priority", "message", "--language",
                    std::string(language), "--", text});
    if (!thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& quit) { serve(quit); });
    }
}

void Speech::serve(const std::stop_token& quit) {
    constexpr std::chrono::seconds longest_sentence{20};
    while (const auto command = commands_.take(quit)) {
        if (const auto speaker = ChildProcess::start(*command)) {
            const std::stop_callback on_quit(quit, [&] { (*speaker)->hang_up(); });
            const Deadline deadline = std::chrono::steady_clock::now() + longest_sentence;
            while ((*speaker)->read_line(deadline)) {
            }
        }
    }
}

}  // namespace ferz
