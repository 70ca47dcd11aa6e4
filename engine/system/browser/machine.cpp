// The rest of what a system has, as far as a browser has it.

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "system/child_process.hpp"
#include "system/desktop.hpp"
#include "system/files.hpp"
#include "system/memory.hpp"
#include "system/quit_on_signal.hpp"
#include "system/thread_priority.hpp"

namespace ferz {

Path home_folder() {
    return "/";
}

Path default_data_folder() {
    return "/data";
}

Path default_cache_folder() {
    return "/cache";
}

std::optional<std::string> find_program(std::string_view /*name*/) {
    return std::nullopt;
}

std::string user_locale() {
    // Emscripten makes it from the browser's first language.
    return std::string(environment_variable("LANG"));
}

void prepare_standard_streams() {}

bool has_standard_error() {
    return false;
}

bool can_read(const std::string& utf8_path) {
    return ::access(utf8_path.c_str(), R_OK) == 0;
}

void* allocate_megabytes(std::size_t megabytes) {
    // A phone closes a tab that takes much more, and settings may come from a desktop's backup.
    constexpr std::size_t most_megabytes = 64;
    constexpr std::size_t cache_line = 64;
    return megabytes == 0 || megabytes > most_megabytes
               ? nullptr
               : std::aligned_alloc(cache_line, megabytes * megabyte);
}

void release_megabytes(void* memory) {
    std::free(memory);
}

void lower_priority_of_this_thread() {}

void release_quit_signals() {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the other systems use it up.
OrErrno<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> /*command*/) {
    return tl::unexpected(ENOENT);
}

ChildProcess::~ChildProcess() = default;

OrErrno<std::size_t> ChildProcess::send_some(std::string_view /*bytes*/,
                                             Deadline /*deadline*/) const {
    return tl::unexpected(EPIPE);
}

OrErrno<std::size_t> ChildProcess::receive_some(std::span<char> /*room*/,
                                                Deadline /*deadline*/) const {
    return tl::unexpected(EPIPE);
}

void ChildProcess::hang_up() const {}

bool ChildProcess::has_ended() const {
    return true;
}

}  // namespace ferz
