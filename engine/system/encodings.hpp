#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace ferz {

/// What uchardet takes these bytes for. Empty if it has no idea.
std::string detect_encoding(std::string_view bytes);

/// Turns one encoding into UTF-8, through iconv.
class Utf8Converter {
public:
    /// `unit` is the size of the encoding's smallest character, in bytes.
    explicit Utf8Converter(const std::string& encoding, std::size_t unit = 1);

    bool is_known() const { return handle_ != nullptr; }

    /// Whether some of its characters take several bytes, as in Chinese.
    bool is_multibyte() const;

    /// Appends at most `room` bytes, with U+FFFD for what is no character. Returns the bytes used.
    std::size_t convert(std::string_view bytes, std::string& utf8,
                        std::size_t room = std::string::npos) const;

private:
    std::shared_ptr<void> handle_;
    std::size_t unit_;
};

}  // namespace ferz
