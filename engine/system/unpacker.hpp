#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

struct archive;

namespace ferz {

/// Whether a file that begins so is one for the Unpacker.
bool starts_archive(std::string_view head);

/// Streams the files of a zip or tar archive, or the one file under gzip, bzip2, xz or zstd,
/// through libarchive.
class Unpacker {
public:
    /// Gives the next packed bytes, valid until it is called again; none at the end.
    using Supply = std::function<std::string_view()>;

    explicit Unpacker(Supply supply);
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;

    /// Goes on to the next file and gives its name, which is empty where it has none. Nothing at
    /// the end or after a failure.
    std::optional<std::string> next_member();

    /// Fills the start of `block` from the current file. 0 at its end or after a failure.
    std::size_t read(std::span<char> block);

    /// The archive is damaged, cut short or encrypted.
    bool failed() const { return failed_; }

private:
    Supply supply_;
    std::shared_ptr<archive> archive_;
    bool failed_ = false;
};

}  // namespace ferz
