#include "opponent/leaning.hpp"

#include <algorithm>

#include "opponent/ending_lore.hpp"
#include "opponent/survey.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

/// A move, with the questions that temperaments ask of it.
class MoveInQuestion {
public:
    MoveInQuestion(const Position& position, Move move)
        : before_(position),
          after_(position.after(move)),
          move_(move),
          us_(position.side_to_move()),
          piece_(type_of(position.piece_on(move.from()))),
          rank_(relative_rank(us_, move.destination())),
          advance_(rank_ - relative_rank(us_, move.from())),
          captures_(position.is_capture(move)) {}

    double liking(Temperament temperament) const {
        switch (temperament) {
            case Temperament::PushesPawns:
                return piece_ == Pawn ? 1.2 : 0;
            case Temperament::HopsKnights:
                return piece_ == Knight ? 1.4 : 0;
            case Temperament::Retreats:
                return advance_ < 0 && piece_ != King ? 1.5 : 0;
            case Temperament::BringsQueenOut:
                return early_queen();
            case Temperament::GivesChecks:
                return after_.in_check() ? 2.2 : 0;
            case Temperament::SitsTight:
                return rank_ >= 4 && advance_ > 0 && !captures_ && !is_ending() ? -1.8 : 0;
            case Temperament::GrabsPawns:
                return greed();
            case Temperament::PlaysGambits:
                return gambit();
            case Temperament::AttacksKing:
                return attack_on_king();
            case Temperament::Trades:
                return trade();
            case Temperament::Cramps:
                return cramping();
            case Temperament::Even:
                break;
        }
        return 0;
    }

private:
    int exchange() const { return exchange_value(before_, move_); }
    bool is_ending() const { return officers_worth(before_, ~us_) <= 1000; }
    bool is_opening() const { return before_.fullmove_number() <= 12; }

    double early_queen() const {
        if (piece_ != Queen || !is_opening() || rank_ < 2) {
            return 0;
        }
        return relative_rank(us_, move_.from()) == 0 ? 2.5 : 0.6;
    }

    /// Takes any pawn that it can afford to, and goes after those that are unguarded.
    double greed() const {
        if (exchange() < 0) {
            return 0;
        }
        if (before_.captured_by(move_) == Pawn) {
            return exchange() > 0 ? 3.0 : 1.0;
        }
        const auto pawns_in_reach = [&](const Position& position) {
            return position.pieces(~us_, Pawn) & position.attacked_by(us_, position.occupied()) &
                   ~position.attacked_by(~us_, position.occupied());
        };
        return (pawns_in_reach(after_) & ~pawns_in_reach(before_)) != 0 ? 1.3 : 0;
    }

    /// Offers one pawn, and does not hurry to win it back.
    double gambit() const {
        if (!is_opening()) {
            return 0;
        }
        const bool is_a_pawn_down = settled_material_lead(after_) == exchange_values[Pawn];
        const bool develops = piece_ == Pawn ? advance_ > 0 : advance_ > 0 || move_.is_castling();
        return is_a_pawn_down && develops ? 1.8 : 0;
    }

    /// The own men near the enemy king, and their blows at the squares around it.
    int pressure_in(const Position& position) const {
        const Square king = position.king_square(~us_);
        int pressure = 0;
        for (const Square square : Squares(position.pieces(us_) & ~position.pieces(King))) {
            pressure += std::max(4 - square_distance(square, king), 0) +
                        count(attacks(position.piece_on(square), square, position.occupied()) &
                              king_attacks(king));
        }
        return pressure;
    }

    double attack_on_king() const {
        if (is_ending()) {
            return 0;
        }
        if (before_.captured_by(move_) == Queen && exchange() <= 0) {
            return -1.5;
        }
        return 0.6 * std::clamp(pressure_in(after_) - pressure_in(before_), -1, 3);
    }

    /// Takes a piece for its like, or puts one where its like can take it.
    double trade() const {
        if (piece_ == Pawn || piece_ == King || exchange() < 0) {
            return 0;
        }
        const int worth = exchange_values[piece_];
        if (captures_) {
            return exchange_values[before_.captured_by(move_)] == worth ? 2.2 : 0;
        }
        return (after_.attackers(~us_, move_.to()) & after_.pieces(piece_)) != 0 ? 1.2 : 0;
    }

    /// The squares that the enemy's pieces can go to without meeting a pawn.
    int enemy_room_in(const Position& position) const {
        const Bitboard open =
            ~position.occupied() & ~attacks_of_pawns(us_, position.pieces(us_, Pawn));
        int room = 0;
        for (const Square square : Squares(position.pieces(~us_) & ~position.pieces(Pawn))) {
            room += count(attacks(position.piece_on(square), square, position.occupied()) & open);
        }
        return room;
    }

    double cramping() const {
        if (captures_ || is_ending()) {
            return 0;
        }
        // A master's care is many times a club player's, and would drown a mild liking.
        const double gains_space = piece_ == Pawn && rank_ >= 4 ? 4.0 : 0;
        return gains_space +
               0.6 * std::clamp(enemy_room_in(before_) - enemy_room_in(after_), -3, 3);
    }

    const Position& before_;
    Position after_;
    Move move_;
    Color us_;
    PieceType piece_;
    int rank_;
    int advance_;
    bool captures_;
};

}  // namespace

double leaning_toward(Temperament temperament, const Position& position, Move move) {
    return MoveInQuestion(position, move).liking(temperament);
}

Style balanced_for(Temperament temperament, Style style) {
    // Set by matches. Most leanings gain a little, since they favour only moves that are sound.
    const double sharpness = [&] {
        switch (temperament) {
            case Temperament::PlaysGambits:
                return 1.1;
            case Temperament::Trades:
            case Temperament::Cramps:
                return 1.15;
            case Temperament::Even:
                return 1.0;
            default:
                return 0.96;
        }
    }();
    style.blindness /= sharpness;
    style.habit *= sharpness;
    style.care *= sharpness;
    return style;
}

}  // namespace ferz
