#include "system/encodings.hpp"

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

namespace ferz {
namespace {

constexpr auto iconv_failed = static_cast<std::size_t>(-1);

/// The browser's iconv knows these by their numbers alone, which the others know too.
std::string common_name(const std::string& encoding) {
    if (encoding == "IBM866" || encoding == "IBM850") {
        return "CP" + encoding.substr(3);
    }
    return encoding == "UHC" ? "CP949" : encoding;
}

}  // namespace

std::string detect_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

Utf8Converter::Utf8Converter(const std::string& encoding, std::size_t unit) : unit_(unit) {
    // To iconv, no name at all means the locale's encoding.
    if (encoding.find_first_not_of("-_/") == std::string::npos) {
        return;
    }
    iconv_t handle = iconv_open("UTF-8", common_name(encoding).c_str());
    if (reinterpret_cast<std::intptr_t>(handle) != -1) {
        handle_.reset(handle, iconv_close);
    }
}

bool Utf8Converter::is_multibyte() const {
    std::array<char, 1> lead{'\xE0'};
    std::array<char, 8> text{};
    char* in = lead.data();
    char* out = text.data();
    std::size_t in_left = lead.size();
    std::size_t out_left = text.size();
    const bool wants_more =
        iconv(handle_.get(), &in, &in_left, &out, &out_left) == iconv_failed && errno == EINVAL;
    iconv(handle_.get(), nullptr, nullptr, nullptr, nullptr);
    return wants_more;
}

std::size_t Utf8Converter::convert(std::string_view bytes, std::string& utf8,
                                   std::size_t room) const {
    constexpr std::string_view replacement = "\uFFFD";
    // Four bytes hold any character, but a Tamil code page has a byte that stands for four.
    std::size_t out_left = std::min(room, bytes.size() * 12);
    utf8.resize(utf8.size() + out_left);
    char* out = utf8.data() + utf8.size() - out_left;
    char* in = const_cast<char*>(bytes.data());
    std::size_t in_left = bytes.size();
    while (iconv(handle_.get(), &in, &in_left, &out, &out_left) == iconv_failed && errno != E2BIG &&
           in_left > 0 && out_left >= replacement.size()) {
        out = std::copy(replacement.begin(), replacement.end(), out);
        out_left -= replacement.size();
        const std::size_t skipped = std::min(unit_, in_left);
        in += skipped;
        in_left -= skipped;
    }
    // Some encodings hold a letter back in case an accent follows.
    iconv(handle_.get(), nullptr, nullptr, &out, &out_left);
    iconv(handle_.get(), nullptr, nullptr, nullptr, nullptr);
    utf8.resize(utf8.size() - out_left);
    return bytes.size() - in_left;
}

}  // namespace ferz
