#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "system/encodings.hpp"

namespace ferz {

/// Leads from a place in decoded text back to its place in the file, for the latest of the text.
class ByteMap {
public:
    /// Bytes that give no text, such as a byte order mark.
    void skip(std::size_t bytes) { bytes_ += bytes; }

    /// Bytes that are their own text.
    void add_verbatim(std::size_t bytes);

    /// `converter` must outlive the map.
    void add_converted(std::string_view bytes, std::size_t text_size,
                       const Utf8Converter& converter);

    /// The second half of a CR LF was taken out of the text, just before this offset.
    void drop_line_feed(std::uint64_t text_offset) { dropped_.push_back(text_offset); }

    void forget_before(std::uint64_t text_offset);

    std::uint64_t byte_offset(std::uint64_t text_offset) const;

private:
    /// Its `text` counts the dropped line feeds too.
    struct Stretch {
        std::uint64_t text = 0;
        std::uint64_t byte = 0;
        const Utf8Converter* converter = nullptr;
        std::string bytes{};
    };

    std::deque<Stretch> stretches_;
    std::deque<std::uint64_t> dropped_;
    std::uint64_t dropped_and_forgotten_ = 0;
    std::uint64_t text_ = 0;
    std::uint64_t bytes_ = 0;
};

}  // namespace ferz
