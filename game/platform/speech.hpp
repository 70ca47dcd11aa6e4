#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace ferz {

/// Speaks through speech-dispatcher's `spd-say`, where it is installed.
class Speech {
public:
    Speech();

    bool available() const { return !program_.empty(); }
    /// Returns at once. `language` is a code such as "ru".
    void say(std::string text, std::string language);

private:
    std::string program_;
    std::vector<pid_t> speakers_;
};

}  // namespace ferz
