#include "notation/encoding_guess.hpp"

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

}  // namespace

std::string guess_encoding(std::string_view bytes) {
    const std::string detected = detect_encoding(bytes);
    std::string guess = Utf8Converter(detected).is_known() ? detected : "WINDOWS-1252";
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

}  // namespace ferz
