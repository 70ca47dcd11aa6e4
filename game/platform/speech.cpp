#include "platform/speech.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <sstream>

namespace ferz {

Speech::Speech() {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path != nullptr ? path : "");
    for (std::string folder; program_.empty() && std::getline(folders, folder, ':');) {
        const std::string candidate = folder + "/spd-say";
        if (access(candidate.c_str(), X_OK) == 0) {
            program_ = candidate;
        }
    }
}

void Speech::say(std::string text, std::string language) {
    std::erase_if(speakers_, [](pid_t speaker) { return waitpid(speaker, nullptr, WNOHANG) != 0; });
    std::string language_option = "--language";
    std::string end_of_options = "--";
    const std::array<char*, 6> arguments{program_.data(), language_option.data(),
                                         language.data(), end_of_options.data(),
                                         text.data(),     nullptr};
    // The speaker must not inherit the signals that QuitOnSignal blocks.
    sigset_t no_signals;
    sigemptyset(&no_signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &no_signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t speaker = 0;
    if (available() && posix_spawn(&speaker, program_.c_str(), nullptr, &attributes,
                                   arguments.data(), environ) == 0) {
        speakers_.push_back(speaker);
    }
    posix_spawnattr_destroy(&attributes);
}

}  // namespace ferz
