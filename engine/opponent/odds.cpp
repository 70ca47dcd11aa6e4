#include "opponent/odds.hpp"

namespace ferz {
namespace {

struct OddsTerms {
    std::string_view code;
    PieceType piece;
    int time_divisor;
};

constexpr std::array<OddsTerms, all_odds.size()> odds_terms{{
    {"none", NoPieceType, 1},
    {"knight", Knight, 1},
    {"rook", Rook, 1},
    {"queen", Queen, 1},
    {"half-time", NoPieceType, 2},
    {"fifth-of-time", NoPieceType, 5},
}};

const OddsTerms& terms_of(Odds odds) {
    return odds_terms[static_cast<std::size_t>(odds)];
}

}  // namespace

std::string_view odds_code(Odds odds) {
    return terms_of(odds).code;
}

std::optional<Odds> odds_from_code(std::string_view code) {
    for (const Odds odds : all_odds) {
        if (odds_code(odds) == code) {
            return odds;
        }
    }
    return std::nullopt;
}

Position with_odds(const Position& start, Color giver, Odds odds) {
    const PieceType piece = terms_of(odds).piece;
    const Bitboard at_home =
        piece == NoPieceType ? 0 : start.pieces(giver, piece) & back_rank(giver);
    if (at_home == 0) {
        return start;
    }
    Setup setup = start.setup();
    setup.placement[first_square(at_home)] = NoPiece;
    return Position::from_setup(setup).value_or(start);
}

std::chrono::milliseconds with_odds(std::chrono::milliseconds time, Odds odds) {
    return time / terms_of(odds).time_divisor;
}

}  // namespace ferz
