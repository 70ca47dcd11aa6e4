#include "notation/uci_move.hpp"

#include "notation/letters.hpp"
#include "rules/move_generation.hpp"

namespace ferz {

std::string to_uci(Move move, Variant variant) {
    if (!move || move.is_null()) {
        return "0000";
    }
    std::string text = square_name(move.from()) +
                       square_name(variant == Variant::Chess960 ? move.to() : move.destination());
    if (move.kind() == MoveKind::Promotion) {
        text += piece_letter(make_piece(Black, move.promotion()));
    }
    return text;
}

std::optional<Move> parse_uci_move(const Position& position, std::string_view text) {
    const std::optional<Square> from = parse_square(text.substr(0, 2));
    for (const Move move : legal_moves(position)) {
        if (move.from() == from && to_uci(move, position.variant()) == text) {
            return move;
        }
    }
    return std::nullopt;
}

}  // namespace ferz
