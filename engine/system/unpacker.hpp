#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "system/gzip_reader.hpp"

struct archive;

namespace ferz {

/// Whether a file that begins so is one for the Unpacker.
bool starts_archive(std::string_view head);

/// Streams the files of a zip or tar archive, or the one file under gzip, bzip2, xz or zstd,
/// through libarchive.
class Unpacker {
public:
    using Supply = GzipReader::Supply;

    enum class Failure : std::uint8_t {
        /// What has been read so far is sound.
        CutShort,
        /// Or encrypted. What has been read so far may be wrong.
        Damaged,
        /// zstd's `--long`, past the window that libarchive allows.
        WindowTooLarge,
    };

    static constexpr int largest_window_megabytes = 128;

    explicit Unpacker(Supply supply);
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;

    /// Goes on to the next file and gives its name, which is empty where it has none, and need
    /// not be UTF-8. Nothing at the end or after a failure.
    std::optional<std::string> next_member();

    /// Fills the start of `block` from the current file. 0 at its end or after a failure.
    std::size_t read(std::span<char> block);

    std::optional<Failure> failure() const { return failure_; }
    bool failed() const { return failure_.has_value(); }

private:
    std::string_view take_packed();
    /// What libarchive is to read next. Nothing after a failure.
    std::optional<std::string_view> next_block();
    void fail();

    Supply supply_;
    std::string_view first_block_;
    std::optional<GzipReader> gzip_;
    std::shared_ptr<archive> archive_;
    /// The supply has ended during the call in hand.
    bool ran_dry_ = false;
    std::optional<Failure> failure_;
};

}  // namespace ferz
