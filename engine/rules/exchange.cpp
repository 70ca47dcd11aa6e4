#include "rules/exchange.hpp"

#include <algorithm>

namespace ferz {
namespace {

/// The captures that can follow a move on its square, one by one.
class Recaptures {
public:
    Recaptures(const Position& position, Move move)
        : position_(position),
          square_(move.to()),
          side_(~position.side_to_move()),
          occupied_(position.occupied() & ~bit(move.from()) & ~bit(move.to())) {
        if (move.kind() == MoveKind::EnPassant) {
            occupied_ ^= bit(offset(square_, forward(side_)));
        }
        attackers_ = position.attackers_to(square_, occupied_) & occupied_;
    }

    /// Captures with the cheapest piece of the side whose turn it is. NoPieceType if none can.
    PieceType next() {
        const Bitboard ours = attackers_ & position_.pieces(side_);
        if (ours == 0) {
            return NoPieceType;
        }
        PieceType type = Pawn;
        while ((ours & position_.pieces(type)) == 0) {
            type = static_cast<PieceType>(type + 1);
        }
        if (type == King && attackers_ != ours) {
            return NoPieceType;
        }
        occupied_ ^= bit(first_square(ours & position_.pieces(type)));
        if (type == Pawn || type == Bishop || type == Queen) {
            attackers_ |= bishop_attacks(square_, occupied_) & position_.diagonal_sliders();
        }
        if (type == Rook || type == Queen) {
            attackers_ |= rook_attacks(square_, occupied_) & position_.straight_sliders();
        }
        attackers_ &= occupied_;
        side_ = ~side_;
        return type;
    }

private:
    const Position& position_;
    Square square_;
    Color side_;
    Bitboard occupied_;
    Bitboard attackers_ = 0;
};

int immediate_gain(const Position& position, Move move) {
    const int promotion = move.kind() == MoveKind::Promotion
                              ? exchange_values[move.promotion()] - exchange_values[Pawn]
                              : 0;
    return exchange_values[position.captured_by(move)] + promotion;
}

int value_left_on_square(const Position& position, Move move) {
    return exchange_values[move.kind() == MoveKind::Promotion
                               ? move.promotion()
                               : type_of(position.piece_on(move.from()))];
}

/// What the side to capture gains by taking a piece worth `target`, if it wants to.
int best_gain(Recaptures& recaptures, int target) {
    const PieceType capturer = recaptures.next();
    return capturer == NoPieceType
               ? 0
               : std::max(0, target - best_gain(recaptures, exchange_values[capturer]));
}

}  // namespace

int exchange_value(const Position& position, Move move) {
    if (move.is_castling()) {
        return 0;
    }
    Recaptures recaptures(position, move);
    return immediate_gain(position, move) -
           best_gain(recaptures, value_left_on_square(position, move));
}

bool exchange_at_least(const Position& position, Move move, int threshold) {
    int surplus = immediate_gain(position, move) - threshold;
    int at_stake = value_left_on_square(position, move);
    if (surplus < 0 || surplus >= at_stake) {
        return surplus >= 0;
    }
    Recaptures recaptures(position, move);
    // Each round starts with the side that has just captured content, unless it loses that piece.
    for (bool mover_content = true;; mover_content = !mover_content) {
        const PieceType capturer = recaptures.next();
        if (capturer == NoPieceType) {
            return mover_content;
        }
        surplus = at_stake - surplus - 1;
        at_stake = exchange_values[capturer];
        if (surplus >= at_stake) {
            return !mover_content;
        }
    }
}

}  // namespace ferz
