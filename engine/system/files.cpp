#include "system/files.hpp"

// MinGW has these few functions of POSIX too.
#include <unistd.h>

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

}  // namespace ferz
