#include "eval/classic.hpp"

#include <algorithm>
#include <sstream>

#include "assets/assets.hpp"
#include "eval/board_patterns.hpp"

namespace ferz::classic {
namespace {

int sign_of(Color color) {
    return color == White ? 1 : -1;
}

/// Reports each term that applies to `use(term, times)`, negative for Black.
template <class Use>
class TermFinder {
public:
    TermFinder(const Position& position, Use use) : position_(position), use_(use) {}

    void run() {
        add(position_.side_to_move(), Tempo);
        for_each_color([&](Color color) {
            note_attacks(color, Pawn, attacks_of_pawns(color, position_.pieces(color, Pawn)));
            note_attacks(color, King, king_attacks(position_.king_square(color)));
        });
        for_each_color([&](Color color) {
            add_placing(color);
            add_officers(color);
        });
        for_each_color([&](Color color) {
            add_pawns(color);
            add_king_cover(color);
            add_threats(color);
        });
    }

private:
    void add(Color color, int term, int times = 1) { use_(term, sign_of(color) * times); }

    void note_attacks(Color color, PieceType type, Bitboard squares) {
        attacked_by_[color][type] |= squares;
        attacked_[color] |= squares;
    }

    void add_placing(Color us) {
        const int mirror = file_of(position_.king_square(us)) < 4 ? 7 : 0;
        for_each_type([&](PieceType type) {
            add(us, Material + int{type}, count(position_.pieces(us, type)));
        });
        // One loop for all pieces has one end for the processor to guess, not six.
        for (const Square square : Squares(position_.pieces(us))) {
            add(us, Placing + type_of(position_.piece_on(square)) * 64 +
                        (relative_square(us, square) ^ mirror));
        }
    }

    void add_officers(Color us) {
        const Bitboard safe =
            ~(attacked_by_[~us][Pawn] | position_.pieces(us, Pawn) | position_.pieces(us, King));
        const Bitboard king_zone =
            attacked_by_[~us][King] | step_forward(~us, attacked_by_[~us][King]);
        int pressure = 0;
        for_each_officer([&](PieceType type) {
            for (const Square square : Squares(position_.pieces(us, type))) {
                const Bitboard reach = attacks(make_piece(us, type), square,
                                               position_.occupied() ^ position_.pieces(us, Queen));
                note_attacks(us, type, reach);
                add(us, Mobility + type * 28 + count(reach & safe));
                pressure += (reach & king_zone) != 0 ? 1 + count(reach & king_zone) : 0;
                add_station(us, type, square);
            }
        });
        add(us, BishopPair, several(position_.pieces(us, Bishop)) ? 1 : 0);
        add(us,
            KingZoneAttack + (position_.pieces(us, Queen) != 0 ? 24 : 0) + std::min(pressure, 23));
    }

    void add_station(Color us, PieceType type, Square square) {
        const Bitboard pawns = position_.pieces(us, Pawn);
        const Bitboard ahead = squares_ahead(us, bit(square));
        if (type <= Bishop && relative_rank(us, square) >= 3 &&
            contains(attacked_by_[us][Pawn], square) &&
            (squares_beside(ahead) & position_.pieces(~us, Pawn)) == 0) {
            add(us, Outpost + (type == Bishop ? 1 : 0));
        }
        if (type == Bishop) {
            add(us, PawnsOnBishopColour,
                count(pawns & (contains(dark_squares, square) ? dark_squares : ~dark_squares)));
        }
        if (type == Rook && (ahead & pawns) == 0) {
            add(us, RookFile + ((ahead & position_.pieces(Pawn)) == 0 ? 1 : 0));
        }
    }

    void add_pawns(Color us) {
        const Bitboard pawns = position_.pieces(us, Pawn);
        const Bitboard opposed = squares_ahead(~us, position_.pieces(~us, Pawn));
        const Bitboard doubled = pawns & squares_ahead(~us, pawns);
        add(us, DoubledPawn, count(doubled));
        const Bitboard files = pawns | squares_ahead(White, pawns) | squares_ahead(Black, pawns);
        const Bitboard isolated = pawns & ~squares_beside(files);
        add(us, IsolatedPawn, count(isolated & opposed));
        add(us, IsolatedPawn + 1, count(isolated & ~opposed));
        for (const Square square : Squares(pawns & attacked_by_[us][Pawn])) {
            add(us, DefendedPawn + relative_rank(us, square));
        }
        for (const Square square : Squares(pawns & step_east(pawns))) {
            add(us, PawnDuo + relative_rank(us, square));
        }
        for (const Square square :
             Squares(pawns & ~(opposed | squares_beside(opposed) | doubled))) {
            add_passed_pawn(us, square);
        }
    }

    void add_passed_pawn(Color us, Square square) {
        const int rank = relative_rank(us, square);
        const Square stop = offset(square, forward(us));
        const Square enemy_king = position_.king_square(~us);
        add(us, PassedPawn + rank);
        add(us, PassedPawnFreeToStep + rank,
            contains(position_.occupied() | attacked_[~us], stop) ? 0 : 1);
        add(us, PassedPawnOwnKingDistance + rank,
            square_distance(stop, position_.king_square(us)) - 3);
        add(us, PassedPawnEnemyKingDistance + rank, square_distance(stop, enemy_king) - 3);
        if (outruns_the_king(position_, us, square)) {
            add(us, UnstoppablePawn);
        }
    }

    void add_king_cover(Color us) {
        const Square king = position_.king_square(us);
        const Bitboard home = bit(make_square(std::clamp(file_of(king), 1, 6), rank_of(king)));
        const Bitboard middle = home | squares_ahead(us, home);
        for (const Bitboard file : {middle >> 1, middle, middle << 1}) {
            for_each_color([&](Color owner) {
                const Bitboard pawns = position_.pieces(owner, Pawn) & file;
                add(us, (owner == us ? KingShelter : PawnStorm) + rank_of_nearest(us, pawns));
            });
        }
    }

    void add_threats(Color us) {
        const Square enemy_king = position_.king_square(~us);
        const Bitboard victims = position_.pieces(~us) ^ bit(enemy_king);
        for_each_type([&](PieceType type) {
            for (const Square victim : Squares(attacked_by_[us][type] & victims)) {
                add(us, Threat + type * 6 + type_of(position_.piece_on(victim)));
            }
        });
        for_each_officer([&](PieceType type) {
            const Bitboard checks =
                attacks(make_piece(us, type), enemy_king, position_.occupied()) &
                attacked_by_[us][type];
            add(us, SafeCheck + int{type}, count(checks & ~attacked_[~us] & ~position_.pieces(us)));
        });
        add(us, HangingPiece, count(victims & attacked_[us] & ~attacked_[~us]));
    }

    const Position& position_;
    Use use_;
    std::array<std::array<Bitboard, 6>, 2> attacked_by_{};
    std::array<Bitboard, 2> attacked_{};
};

/// Both halves of a weight in one number, so that one addition serves both.
using PackedWeight = std::int64_t;
constexpr PackedWeight endgame_unit = PackedWeight{1} << 32;

Weight unpacked(PackedWeight packed) {
    const auto middlegame = static_cast<std::int32_t>(packed);
    return {middlegame, static_cast<int>((packed - middlegame) / endgame_unit)};
}

const std::array<PackedWeight, TermCount>& weights() {
    static const auto table = [] {
        std::array<PackedWeight, TermCount> read{};
        std::istringstream numbers{std::string(asset("network/classic.txt"))};
        for (PackedWeight& packed : read) {
            Weight weight;
            numbers >> weight.middlegame >> weight.endgame;
            packed = weight.middlegame + weight.endgame * endgame_unit;
        }
        return read;
    }();
    return table;
}

}  // namespace

int phase(const Position& position) {
    const int minors = count(position.pieces(Knight) | position.pieces(Bishop));
    return std::min(opening_phase,
                    minors + 2 * count(position.pieces(Rook)) + 4 * count(position.pieces(Queen)));
}

std::vector<TermUse> terms_of(const Position& position) {
    std::vector<TermUse> uses;
    TermFinder(position, [&uses, sign = sign_of(position.side_to_move())](int term, int times) {
        if (times != 0) {
            uses.push_back(
                {static_cast<std::int16_t>(term), static_cast<std::int16_t>(sign * times)});
        }
    }).run();
    return uses;
}

[[gnu::flatten]] Score evaluate(const Position& position) {
    PackedWeight total = 0;
    TermFinder(position, [&total, &table = weights()](int term, int times) {
        total += times * table[term];
    }).run();
    const Weight sum = unpacked(sign_of(position.side_to_move()) * total);
    const int opening = phase(position);
    return (sum.middlegame * opening + sum.endgame * (opening_phase - opening)) / opening_phase;
}

}  // namespace ferz::classic
