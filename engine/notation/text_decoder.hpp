#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "notation/code_page.hpp"

namespace ferz {

/// Streams bytes in an unknown encoding as valid UTF-8 with '\n' line ends.
///
/// UTF-16 and UTF-32 are told from the first bytes, with or without a byte order mark. Otherwise
/// each line is UTF-8 if it can be, and in a legacy code page if not, so a file that was pasted
/// together from several sources is read right.
class TextDecoder {
public:
    explicit TextDecoder(std::istream& bytes) : bytes_(bytes) {}

    /// Appends the next piece of the text. False at the end.
    bool read_more(std::string& text);

    /// The stream broke, as opposed to ending.
    bool failed() const;

private:
    void fill();
    void detect_unit();
    std::size_t decode_wide(std::string& text) const;
    std::size_t decode_narrow(std::string& text);
    void unify_line_ends(std::string& text, std::size_t from);

    std::istream& bytes_;
    std::string pending_;
    bool exhausted_ = false;
    std::size_t unit_size_ = 0;  ///< 1, 2 or 4 bytes, once known.
    bool big_endian_ = false;
    bool after_carriage_return_ = false;
    CodePageDecoder code_page_;
};

}  // namespace ferz
