#pragma once

#include "system/child_process.hpp"
#include "system/desktop.hpp"

namespace ferz {

/// Speaks through speech-dispatcher's `spd-say`, where it is installed.
class Speech {
public:
    bool available() const { return program_.has_value(); }
    /// Returns at once. `language` is a code such as "ru".
    void say(const std::string& text, std::string_view language);

private:
    std::optional<std::string> program_ = find_program("spd-say");
    std::vector<std::unique_ptr<ChildProcess>> speakers_;
};

}  // namespace ferz
