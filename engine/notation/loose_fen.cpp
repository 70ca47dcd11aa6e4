#include "notation/loose_fen.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "notation/code_points.hpp"
#include "notation/position_line.hpp"

namespace ferz {
namespace {

/// Whether a game of Chess960 could leave these rights: each has its rook, and where both sides
/// have some, their kings and rooks face each other.
bool fits_chess960(const Position& position, int rights) {
    const Bitboard rooks = position.castling_rooks();
    if (std::popcount(rooks) != rights) {
        return false;
    }
    const Bitboard white = rooks & back_rank(White);
    const Bitboard black = (rooks & back_rank(Black)) >> 56U;
    const bool kings_face =
        file_of(position.king_square(White)) == file_of(position.king_square(Black));
    const bool rooks_face = std::popcount(white | black) <= 2;
    return white == 0 || black == 0 || (kings_face && rooks_face);
}

/// A word processor or a web page makes other dashes of a FEN's hyphens.
std::string with_plain_characters(std::string_view text) {
    std::string plain;
    for (CodePoint c = first_plain_code_point(text); c.size > 0; c = first_plain_code_point(text)) {
        append_code_point(plain, c.code);
        text.remove_prefix(c.size);
    }
    return plain;
}

}  // namespace

tl::expected<Position, FenError> parse_loose_fen(std::string_view text,
                                                 std::optional<Variant> variant) {
    std::string fen = single_spaced(with_plain_characters(text));
    if (const std::optional<PositionLine> line = read_position_line(fen)) {
        fen = line->fen.empty() ? fen : line->fen;
        variant = line->variant == "chess960" ? Variant::Chess960 : variant;
    }
    for (auto gaps = std::ranges::count(fen, ' '); gaps == 1 || gaps == 2; ++gaps) {
        fen += " -";
    }
    tl::expected<Position, FenError> position = parse_fen(fen, variant.value_or(Variant::Standard));
    if (variant || !position || position->variant() == Variant::Chess960) {
        return position;
    }
    const int rights = std::popcount(parse_fen_setup(fen).value().castling_rooks);
    if (std::popcount(position->castling_rooks()) == rights) {
        return position;
    }
    const tl::expected<Position, FenError> shuffled = parse_fen(fen, Variant::Chess960);
    return shuffled && fits_chess960(*shuffled, rights) ? shuffled : position;
}

}  // namespace ferz
