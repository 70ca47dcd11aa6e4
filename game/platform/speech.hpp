#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "platform/mailbox.hpp"
#include "system/desktop.hpp"

namespace ferz {

/// Speaks through speech-dispatcher's `spd-say`, where it is installed. Each sentence waits for the
/// one before, but only the latest few wait, so that the voice never lags far behind the board.
class Speech {
public:
    explicit Speech(std::optional<std::string> program = find_program("spd-say"))
        : program_(std::move(program)) {}

    bool available() const { return program_.has_value(); }
    /// Returns at once. `language` is a code such as "ru".
    void say(const std::string& text, std::string_view language);

private:
    void serve(const std::stop_token& quit);

    std::optional<std::string> program_;
    Mailbox<std::vector<std::string>> commands_{4};
    /// Last, so that it ends before the members that it uses.
    std::jthread thread_;
};

}  // namespace ferz
