#include "notation/text_decoder.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <vector>

#include "notation/characters.hpp"

namespace ferz {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t chunk_size = std::size_t{32} * 1024;

struct ByteOrderMark {
    std::string_view bytes;
    std::size_t unit_size;
    bool big_endian;
};

constexpr std::array<ByteOrderMark, 5> byte_order_marks{{{"\xFF\xFE\0\0"sv, 4, false},
                                                         {"\0\0\xFE\xFF"sv, 4, true},
                                                         {"\xFF\xFE"sv, 2, false},
                                                         {"\xFE\xFF"sv, 2, true},
                                                         {"\xEF\xBB\xBF"sv, 1, false}}};

/// The high byte of a UTF-16 unit is 0 for Latin and 4 for Cyrillic, and neither occurs in text.
bool mostly_high_bytes(std::string_view bytes, std::size_t first) {
    std::size_t found = 0;
    for (std::size_t i = first; i < bytes.size(); i += 2) {
        found += (bytes[i] == 0 || bytes[i] == 4) && bytes[i ^ 1U] != 0 ? 1U : 0U;
    }
    return found * 4 > bytes.size();
}

/// A line with a stray byte among sound characters is damaged UTF-8, not another encoding.
bool reads_as_utf8(std::string_view line) {
    int balance = 0;
    while (!line.empty()) {
        const Character c = first_character(line);
        if (c.code >= 0x80) {
            balance += c.size > 1 ? 1 : -2;
        }
        line.remove_prefix(c.size);
    }
    return balance >= 0;
}

void append_repaired(std::string& text, std::string_view utf8) {
    while (!utf8.empty()) {
        const Character c = first_character(utf8);
        append_character(text, c.code);
        utf8.remove_prefix(c.size);
    }
}

/// Where a chunk can end without splitting a line or, failing that, a character.
std::size_t clean_cut(std::string_view bytes) {
    const std::size_t line_end = bytes.find_last_of("\r\n");
    if (line_end != std::string_view::npos && line_end >= bytes.size() / 2) {
        return line_end + 1;
    }
    const std::size_t whole_characters = cut_to(bytes, bytes.size() - 1).size();
    return std::max(whole_characters, bytes.size() - 4);
}

}  // namespace

bool TextDecoder::read_more(std::string& text) {
    fill();
    if (unit_size_ == 0) {
        detect_unit();
    }
    if (pending_.empty()) {
        return false;
    }
    const std::size_t start = text.size();
    const std::size_t used = unit_size_ == 1 ? decode_narrow(text) : decode_wide(text);
    pending_.erase(0, exhausted_ ? pending_.size() : used);
    unify_line_ends(text, start);
    return true;
}

bool TextDecoder::failed() const {
    return bytes_.bad();
}

void TextDecoder::fill() {
    constexpr std::size_t step = 4096;
    std::array<char, step> block;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    while (!exhausted_ && pending_.size() < chunk_size) {
        bytes_.read(block.data(), step);
        const auto count = static_cast<std::size_t>(bytes_.gcount());
        pending_.append(block.data(), count);
        exhausted_ = count < step;
    }
}

void TextDecoder::detect_unit() {
    for (const ByteOrderMark& mark : byte_order_marks) {
        if (pending_.starts_with(mark.bytes)) {
            pending_.erase(0, mark.bytes.size());
            unit_size_ = mark.unit_size;
            big_endian_ = mark.big_endian;
            return;
        }
    }
    const std::string_view sample =
        std::string_view(pending_).substr(0, std::min<std::size_t>(pending_.size() / 2 * 2, 512));
    big_endian_ = mostly_high_bytes(sample, 0);
    unit_size_ = big_endian_ || mostly_high_bytes(sample, 1) ? 2 : 1;
}

std::size_t TextDecoder::decode_wide(std::string& text) const {
    const auto unit_at = [&](std::size_t offset) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < unit_size_ && offset + unit_size_ <= pending_.size(); ++i) {
            const std::size_t byte = offset + (big_endian_ ? i : unit_size_ - 1 - i);
            unit = unit << 8U | static_cast<unsigned char>(pending_[byte]);
        }
        return unit;
    };
    // Room is left for the second half of a surrogate pair.
    const std::size_t end = exhausted_ ? pending_.size() : pending_.size() - unit_size_;
    std::size_t offset = 0;
    for (; offset + unit_size_ <= end; offset += unit_size_) {
        char32_t c = unit_at(offset);
        if (c >> 10U == 0x36 && unit_at(offset + unit_size_) >> 10U == 0x37) {
            offset += unit_size_;
            c = 0x10000 + ((c & 0x3FFU) << 10U | (unit_at(offset) & 0x3FFU));
        }
        const bool valid = c < 0xD800 || (c > 0xDFFF && c <= 0x10FFFF);
        append_character(text, valid ? c : replacement_character);
    }
    return offset;
}

std::size_t TextDecoder::decode_narrow(std::string& text) {
    const std::size_t used = exhausted_ ? pending_.size() : clean_cut(pending_);
    const std::string_view chunk = std::string_view(pending_).substr(0, used);
    if (std::all_of(chunk.begin(), chunk.end(), is_ascii)) {
        text += chunk;
        return used;
    }
    std::vector<std::pair<std::string_view, bool>> lines;
    std::string legacy;
    for (std::size_t start = 0; start < used;) {
        const std::size_t end = std::min(chunk.find_first_of("\r\n", start), used - 1) + 1;
        const std::string_view line = chunk.substr(start, end - start);
        if (!lines.emplace_back(line, reads_as_utf8(line)).second) {
            legacy += line;
        }
        start = end;
    }
    if (!legacy.empty()) {
        code_page_.study(legacy);
    }
    for (const auto& [line, is_utf8] : lines) {
        if (is_utf8) {
            append_repaired(text, line);
        } else {
            code_page_.decode(line, text);
        }
    }
    return used;
}

void TextDecoder::unify_line_ends(std::string& text, std::size_t from) {
    if (!after_carriage_return_ && text.find('\r', from) == std::string::npos) {
        return;
    }
    std::size_t kept = from;
    for (std::size_t i = from; i < text.size(); ++i) {
        const char c = text[i];
        if (c != '\n' || !after_carriage_return_) {
            text[kept++] = c == '\r' ? '\n' : c;
        }
        after_carriage_return_ = c == '\r';
    }
    text.resize(kept);
}

}  // namespace ferz
