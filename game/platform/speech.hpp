#pragma once

#include <functional>
#include <string>

#include "platform/mailbox.hpp"
#include "system/job.hpp"

namespace ferz {

struct Utterance {
    std::string text;
    /// A code such as "ru".
    std::string language;
};

/// Returns when the words have been said, or soon after a stop.
using Speaker = std::function<void(const Utterance&, const std::stop_token&)>;

/// The voices of Windows, or speech-dispatcher's. Empty where there is none.
Speaker system_speaker();

/// Each sentence waits for the one before, but only the latest few wait, so that the voice never
/// lags far behind the board.
class Speech {
public:
    explicit Speech(Executor& executor, Speaker speaker = system_speaker())
        : speaker_(std::move(speaker)), serving_(executor) {}
    ~Speech() { serving_.stop_and_wait(); }

    bool available() const { return static_cast<bool>(speaker_); }

    /// Returns at once.
    void say(const std::string& text, std::string_view language);

    /// Cuts off what is being said, and drops what waits.
    void hush();

private:
    struct Waiting {
        Utterance utterance;
        std::stop_source hushed;
    };

    void serve(const std::stop_token& quit);

    Speaker speaker_;
    std::stop_source hushed_;
    Mailbox<Waiting> waiting_{4};
    Job<> serving_;
};

}  // namespace ferz
