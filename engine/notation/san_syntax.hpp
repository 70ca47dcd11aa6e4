#pragma once

#include <optional>
#include <string_view>

#include "rules/types.hpp"

namespace ferz {

/// What a written move says, before any position is consulted.
struct San {
    enum class Kind : std::uint8_t { Ordinary, ShortCastling, LongCastling, Null };

    /// How the piece was named. K is the English king and К the Russian knight, and they look the
    /// same, so the rest of a game may have to say which was meant.
    enum class Letter : std::uint8_t {
        Neutral,
        English,  ///< N, B, R or Q.
        Russian,  ///< Ф, Л or С, or no piece but a Cyrillic letter elsewhere.
        RussianKing,
        LatinK,
        CyrillicK,
    };

    static constexpr std::int8_t unsaid = -1;

    Kind kind = Kind::Ordinary;
    Letter letter = Letter::Neutral;
    /// NoPieceType for "g1f3", which moves whatever stands on g1.
    PieceType piece = Pawn;
    std::int8_t from_file = unsaid;
    std::int8_t from_rank = unsaid;
    std::int8_t to_file = unsaid;
    std::int8_t to_rank = unsaid;  ///< Unsaid in "ed".
    bool capture = false;
    PieceType promotion = NoPieceType;
};

/// Reads a move in any accepted spelling: English, Russian or figurine, short or long, with
/// look-alike letters and typographic signs. docs/reading.md lists them.
std::optional<San> parse_san(std::string_view text);

}  // namespace ferz
