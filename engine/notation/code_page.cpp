#include "notation/code_page.hpp"

#include <algorithm>
#include <array>

#include "notation/code_points.hpp"
#include "notation/san_syntax.hpp"
#include "system/encodings.hpp"

namespace ferz {
namespace {

bool has_russian_move(std::string_view text) {
    for (const std::string_view piece : {"К", "Ф", "Л", "С"}) {
        for (std::size_t at = text.find(piece); at != std::string_view::npos;
             at = text.find(piece, at + 1)) {
            const std::string_view rest = text.substr(at, 32);
            const bool starts_word = at == 0 || text[at - 1] == '.' || text[at - 1] == ' ' ||
                                     text[at - 1] == '\n' || text[at - 1] == '\r';
            const auto san = parse_san(rest.substr(0, rest.find_first_of(" \r\n,)")));
            if (starts_word && san && san->piece != Pawn) {
                return true;
            }
        }
    }
    return false;
}

/// From a few names uchardet often picks a rare relative of the page that chess programs write.
std::string usual_relative(const std::string& detected, std::string_view bytes) {
    constexpr std::array<std::string_view, 8> like_western{"",
                                                           "ISO-8859-1",
                                                           "ISO-8859-3",
                                                           "ISO-8859-4",
                                                           "ISO-8859-10",
                                                           "ISO-8859-15",
                                                           "ISO-8859-16",
                                                           "MAC-CENTRALEUROPE"};
    // ISO's pages have no letters at these bytes, and Windows's do.
    const bool from_windows = std::ranges::any_of(bytes, [](char c) { return (c & 0xE0) == 0x80; });
    if (detected == "ISO-8859-2" && from_windows) {
        return "WINDOWS-1250";
    }
    if (detected == "ISO-8859-7" && bytes.find('\xB6') == std::string_view::npos) {
        return "WINDOWS-1253";  // They differ in one letter, Ά.
    }
    if (detected == "MAC-CYRILLIC") {
        return "WINDOWS-1251";
    }
    const bool western = std::ranges::find(like_western, detected) != like_western.end();
    return western || !Utf8Converter(detected).is_known() ? "WINDOWS-1252" : detected;
}

}  // namespace

std::string guess_code_page(std::string_view bytes) {
    std::string guess = usual_relative(detect_encoding(bytes), bytes);
    if (Utf8Converter(guess).is_multibyte()) {
        return guess;
    }
    // Moves such as Кf3 are in no language that uchardet knows, and leave no doubt.
    for (const char* cyrillic : {"WINDOWS-1251", "KOI8-R", "IBM866"}) {
        std::string text;
        Utf8Converter(cyrillic).convert(bytes, text);
        if (has_russian_move(text)) {
            return cyrillic;
        }
    }
    return guess;
}

void CodePageDecoder::decode(std::string_view bytes, std::string& utf8) const {
    Utf8Converter(encoding_).convert(bytes, utf8);
}

}  // namespace ferz
