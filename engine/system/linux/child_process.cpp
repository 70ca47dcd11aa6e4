#include "system/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "system/desktop.hpp"

namespace ferz {
namespace {

struct Link {
    FileHandle ours;
    FileHandle theirs;
};

/// Unlike a pipe, a socket can be written to without SIGPIPE when the other end has died.
Link make_link() {
    std::array<int, 2> ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    return {FileHandle(ends[0]), FileHandle(ends[1])};
}

/// Runs between fork and exec, where nothing may allocate or lock. posix_spawn cannot tie a child's
/// life to its parent's.
[[noreturn]] void become(char* const* arguments, pid_t parent, int channel, int report) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    dup2(channel, STDIN_FILENO);
    dup2(channel, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (getppid() == parent) {
        execv(arguments[0], arguments);
    }
    const auto cause = static_cast<unsigned char>(errno);
    send(report, &cause, 1, MSG_NOSIGNAL);
    _exit(1);
}

}  // namespace

OrErrno<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command) {
    if (!command.empty() && command.front().find('/') == std::string::npos) {
        command.front() = find_program(command.front()).value_or("");
    }
    if (command.empty() || command.front().empty()) {
        return tl::unexpected(ENOENT);
    }
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) {
        arguments[index] = command[index].data();
    }
    Link channel = make_link();
    Link report = make_link();
    const pid_t parent = getpid();
    const pid_t child = channel.ours && report.ours ? fork() : -1;
    if (child < 0) {
        return tl::unexpected(errno);
    }
    if (child == 0) {
        become(arguments.data(), parent, channel.theirs.descriptor(), report.theirs.descriptor());
    }
    auto process = std::make_unique<ChildProcess>(child, std::move(channel.ours));
    // The child's end of the report closes, with nothing said, when the program has started.
    report.theirs = FileHandle();
    unsigned char cause = 0;
    while (::read(report.ours.descriptor(), &cause, 1) < 0 && errno == EINTR) {
    }
    if (cause != 0) {
        return tl::unexpected<int>(cause);
    }
    return process;
}

ChildProcess::~ChildProcess() {
    kill(-process_id_, SIGKILL);
    kill(process_id_, SIGKILL);
    while (waitpid(process_id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

OrErrno<std::size_t> ChildProcess::send_some(std::string_view bytes, Deadline deadline) const {
    if (!becomes_ready(POLLOUT, deadline)) {
        return tl::unexpected(ETIMEDOUT);
    }
    const ssize_t sent =
        send(channel_.descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN && errno != EINTR) {
        return tl::unexpected(EPIPE);
    }
    return std::max<ssize_t>(sent, 0);
}

OrErrno<std::size_t> ChildProcess::receive_some(std::span<char> room, Deadline deadline) const {
    if (!becomes_ready(POLLIN, deadline)) {
        return tl::unexpected(ETIMEDOUT);
    }
    const ssize_t received = read(channel_.descriptor(), room.data(), room.size());
    if (received == 0 || (received < 0 && errno != EINTR)) {
        return tl::unexpected(EPIPE);
    }
    return std::max<ssize_t>(received, 0);
}

void ChildProcess::hang_up() const {
    shutdown(channel_.descriptor(), SHUT_RDWR);
}

bool ChildProcess::has_ended() const {
    // It is left unreaped, so that its id cannot pass to another process before the destructor.
    siginfo_t state{};
    return waitid(P_PID, process_id_, &state, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           state.si_pid != 0;
}

bool ChildProcess::becomes_ready(short event, Deadline deadline) const {
    using namespace std::chrono;
    for (auto now = steady_clock::now(); now < deadline; now = steady_clock::now()) {
        const milliseconds wait =
            std::min<milliseconds>(ceil<milliseconds>(deadline - now), minutes(1));
        pollfd watched{channel_.descriptor(), event, 0};
        if (poll(&watched, 1, static_cast<int>(wait.count())) > 0) {
            return true;
        }
    }
    return false;
}

}  // namespace ferz
