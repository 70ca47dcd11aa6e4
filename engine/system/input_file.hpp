#pragma once

#include <cerrno>
#include <fstream>
#include <tl/expected.hpp>

#include "system/paths.hpp"

namespace ferz {

/// The error is an errno, and EISDIR for a folder on every system.
inline tl::expected<std::ifstream, int> open_input_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    file.peek();  // A folder may open, and fail only when it is read.
    const int cause = errno;
    if (file.fail()) {
        std::error_code ignored;
        return tl::unexpected(std::filesystem::is_directory(path_from(path), ignored) ? EISDIR
                                                                                      : cause);
    }
    return file;
}

}  // namespace ferz
