#include "system/child_process.hpp"

#include <array>
#include <cerrno>

namespace ferz {

OrErrno<void> ChildProcess::write_line(std::string line, Deadline deadline) {
    line += '\n';
    for (std::string_view rest = line; !rest.empty();) {
        const OrErrno<std::size_t> sent = send_some(rest, deadline);
        if (!sent) {
            return tl::unexpected(sent.error());
        }
        rest.remove_prefix(*sent);
    }
    return {};
}

OrErrno<std::string> ChildProcess::read_line(Deadline deadline) {
    constexpr std::size_t longest_line = 1 << 16;
    while (unread_.find('\n') == std::string::npos) {
        if (unread_.size() > longest_line) {
            return tl::unexpected(EMSGSIZE);
        }
        std::array<char, 4096> buffer;
        const OrErrno<std::size_t> received = receive_some(buffer, deadline);
        if (!received) {
            return tl::unexpected(received.error());
        }
        unread_.append(buffer.data(), *received);
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    return line;
}

}  // namespace ferz
