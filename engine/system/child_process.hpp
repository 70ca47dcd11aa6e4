#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include <span>
#include "system/files.hpp"

namespace ferz {

/// A value, or an errno.
template <class T>
using OrErrno = tl::expected<T, int>;

using Deadline = std::chrono::steady_clock::time_point;

/// Another program, spoken to in lines. It and whatever it started are killed with this object. It
/// is also killed when Ferz ends, even by a crash, and on Linux when the thread that started it
/// ends.
class ChildProcess {
public:
    /// The program, by its path or its name, and its arguments. No shell is involved.
    static OrErrno<std::unique_ptr<ChildProcess>> start(std::vector<std::string> command);

#ifdef _WIN32
    struct Handles;
    explicit ChildProcess(std::unique_ptr<Handles> handles);
#else
    ChildProcess(int process_id, FileHandle channel)
        : process_id_(process_id), channel_(std::move(channel)) {}
#endif
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    // These fail with ETIMEDOUT at the deadline, EPIPE when the program has gone, and EMSGSIZE for
    // an endless line.
    OrErrno<void> write_line(std::string line, Deadline deadline);
    OrErrno<std::string> read_line(Deadline deadline);

    /// Makes those two fail at once, and for good. Any thread may call it.
    void hang_up() const;
    bool has_ended() const;

private:
    OrErrno<std::size_t> send_some(std::string_view bytes, Deadline deadline) const;
    OrErrno<std::size_t> receive_some(std::span<char> room, Deadline deadline) const;

#ifdef _WIN32
    std::unique_ptr<Handles> handles_;
#else
    bool becomes_ready(short event, Deadline deadline) const;

    int process_id_;
    FileHandle channel_;
#endif
    std::string unread_;
};

}  // namespace ferz
