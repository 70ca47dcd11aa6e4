#include "system/files.hpp"

// MinGW has these few functions of POSIX too.
#include <unistd.h>

#include <array>
#include <cerrno>

namespace ferz {

FileHandle& FileHandle::operator=(FileHandle&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileHandle::~FileHandle() {
    if (descriptor_ >= 0) {
        const int earlier_error = errno;
        ::close(descriptor_);
        errno = earlier_error;
    }
}

std::optional<std::string> FileHandle::read_all() const {
    std::string content;
    std::array<char, 8192> block{};
    for (;;) {
        const ssize_t count = ::read(descriptor_, block.data(), block.size());
        if (count == 0) {
            return content;
        }
        if (count > 0) {
            content.append(block.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return std::nullopt;
        }
    }
}

bool FileHandle::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

std::string_view file_name_of(std::string_view path) {
    return path.substr(path.find_last_of(path_separators) + 1);
}

}  // namespace ferz
