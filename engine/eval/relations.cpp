#include "eval/relations.hpp"

#include <algorithm>

#include "eval/board_patterns.hpp"

namespace ferz {
namespace relation {

/// Where each group starts. A group's comment lists what its members differ in.
enum Group : int {
    Army = 0,                              // knights, bishops and rooks up to two, and a queen
    PawnCount = Army + 54,                 // their number
    Reach = PawnCount + 9,                 // the officer, and the safe squares that it reaches
    BishopsPawns = Reach + 4 * 28,         // own pawns on its colour; whether the enemy's is other
    Outpost = BishopsPawns + 9 * 2,        // knight or bishop; guarded by a pawn
    RookFile = Outpost + 2 * 2,            // half open or open
    KingAttacker = RookFile + 2,           // the officer, and up to four squares hit near the king
    KingPressure = KingAttacker + 4 * 4,   // the sum of those; with a queen
    KingHoles = KingPressure + 24 * 2,     // weak squares and free ones by the king; enemy queen
    Check = KingHoles + 5 * 4 * 2,         // the officer; safe
    Shelter = Check + 4 * 2,               // the file from the edge; own and enemy pawn's rank
    Pinned = Shelter + 4 * 5 * 5,          // the piece
    Victim = Pinned + 5,                   // the piece, its cheapest attacker and its defence
    PushThreat = Victim + 5 * 5 * 3,       // a pawn can step up and attack an officer
    WeakPawns = PushThreat + 1,            // doubled, isolated or backward; up to three
    PawnChain = WeakPawns + 3 * 3,         // pawns that are guarded or abreast
    Space = PawnChain + 9,                 // safe squares on our side of the centre
    PasserPath = Space + 13,               // the rank; how free the way is; supported
    PasserKings = PasserPath + 6 * 4 * 2,  // the rank; whose king; its distance up to five
    Unstoppable = PasserKings + 6 * 2 * 6,
    GroupsEnd = Unstoppable + 1,
};

static_assert(2 * GroupsEnd == relation_inputs);

int one_if(bool condition) {
    return condition ? 1 : 0;
}

class RelationFinder {
public:
    RelationFinder(const Position& position, std::uint16_t* inputs)
        : position_(position), next_(inputs) {}

    /// Gives the end of what it wrote.
    std::uint16_t* run() {
        for_each_color([&](Color color) {
            const Bitboard advanced = step_forward(color, position_.pieces(color, Pawn));
            note_attacks(color, Pawn, step_west(advanced));
            note_attacks(color, Pawn, step_east(advanced));
            note_attacks(color, King, king_attacks(position_.king_square(color)));
        });
        for_each_color([&](Color color) { add_officers(color); });
        for_each_color([&](Color color) {
            add_army(color);
            add_pawns(color);
            add_shelter(color);
            add_danger_to_king(color);
            add_victims(color);
        });
        return next_;
    }

private:
    /// It writes either way, so that the processor has no branch to guess.
    void add(Color owner, int kind, bool applies = true) {
        *next_ = static_cast<std::uint16_t>(2 * kind + (owner ^ position_.side_to_move()));
        next_ += one_if(applies);
    }

    void note_attacks(Color color, PieceType type, Bitboard squares) {
        attacked_twice_[color] |= attacked_[color] & squares;
        attacked_by_[color][type] |= squares;
        attacked_[color] |= squares;
    }

    int has_queen(Color color) const { return one_if(position_.pieces(color, Queen) != 0); }

    void add_army(Color us) {
        const auto up_to_two = [&](PieceType type) {
            return std::min(count(position_.pieces(us, type)), 2);
        };
        add(us, Army + up_to_two(Knight) + 3 * up_to_two(Bishop) + 9 * up_to_two(Rook) +
                    27 * has_queen(us));
        add(us, PawnCount + count(position_.pieces(us, Pawn)));
    }

    void add_officers(Color us) {
        const Bitboard safe =
            ~(attacked_by_[~us][Pawn] | position_.pieces(us, Pawn) | position_.pieces(us, King));
        const Bitboard king_zone =
            attacked_by_[~us][King] | step_forward(~us, attacked_by_[~us][King]);
        const Bitboard enemy_pawns = position_.pieces(~us, Pawn);
        const Bitboard far_ranks = squares_ahead(us, rank_squares(us == White ? 2 : 5));
        const Bitboard outposts = far_ranks & ~squares_beside(squares_ahead(~us, enemy_pawns));
        int pressure = 0;
        for_each_officer([&](PieceType type) {
            const int officer = type - Knight;
            for (const Square square : Squares(position_.pieces(us, type))) {
                const Bitboard reach = attacks(make_piece(us, type), square,
                                               position_.occupied() ^ position_.pieces(us, Queen));
                const int near_king = count(reach & king_zone);
                note_attacks(us, type, reach);
                add(us, Reach + officer * 28 + count(reach & safe));
                add(us, KingAttacker + officer * 4 + std::min(near_king, 4) - 1, near_king > 0);
                pressure += near_king + one_if(near_king > 0);
                add_station(us, type, square, outposts);
            }
        });
        add(us, KingPressure + std::min(pressure, 23) * 2 + has_queen(us), pressure > 0);
    }

    void add_station(Color us, PieceType type, Square square, Bitboard outposts) {
        const Bitboard pawns = position_.pieces(us, Pawn);
        if (type <= Bishop) {
            add(us,
                Outpost + (type - Knight) * 2 + one_if(contains(attacked_by_[us][Pawn], square)),
                contains(outposts, square));
        }
        if (type == Bishop) {
            const Bitboard colour = contains(dark_squares, square) ? dark_squares : ~dark_squares;
            add(us, BishopsPawns + count(pawns & colour) * 2 +
                        one_if((position_.pieces(~us, Bishop) & colour) == 0));
        }
        if (type == Rook) {
            const Bitboard ahead = squares_ahead(us, bit(square));
            add(us, RookFile + one_if((ahead & position_.pieces(Pawn)) == 0), (ahead & pawns) == 0);
        }
    }

    void add_pawns(Color us) {
        const Bitboard pawns = position_.pieces(us, Pawn);
        const Bitboard opposed = squares_ahead(~us, position_.pieces(~us, Pawn));
        const Bitboard behind = squares_ahead(~us, pawns);
        const Bitboard guardable = squares_beside(pawns | squares_ahead(us, pawns));
        const Bitboard isolated = pawns & ~(guardable | squares_beside(behind));
        const Bitboard backward =
            pawns & ~guardable & ~isolated & step_forward(~us, attacked_by_[~us][Pawn]);
        int group = WeakPawns;
        for (const Bitboard weak : {pawns & behind, isolated, backward}) {
            add(us, group + std::min(count(weak), 3) - 1, weak != 0);
            group += 3;
        }
        const Bitboard linked = pawns & (attacked_by_[us][Pawn] | squares_beside(pawns));
        add(us, PawnChain + count(linked));
        const Bitboard own_centre = us == White ? 0x000000003C3C3C00 : 0x003C3C3C00000000;
        add(us, Space + count(own_centre & behind & ~attacked_by_[~us][Pawn]));
        for (const Square pawn : Squares(pawns & ~(opposed | squares_beside(opposed) | behind))) {
            add_passed_pawn(us, pawn, contains(linked, pawn));
        }
    }

    void add_passed_pawn(Color us, Square pawn, bool supported) {
        const int rank = relative_rank(us, pawn) - 1;
        const Square stop = offset(pawn, forward(us));
        const Bitboard held = position_.occupied() | (attacked_[~us] & ~attacked_twice_[us]);
        const int freedom = one_if(!contains(position_.occupied(), stop)) +
                            one_if(!contains(held, stop)) +
                            one_if((squares_ahead(us, bit(pawn)) & held) == 0);
        add(us, PasserPath + (rank * 4 + freedom) * 2 + one_if(supported));
        for (const Color owner : {us, ~us}) {
            add(us, PasserKings + (rank * 2 + (owner ^ us)) * 6 +
                        std::min(square_distance(stop, position_.king_square(owner)), 5));
        }
        add(us, Unstoppable, outruns_the_king(position_, us, pawn));
    }

    void add_shelter(Color us) {
        const Square king = position_.king_square(us);
        const int middle = std::clamp(file_of(king), 1, 6);
        const Bitboard home = rank_squares(rank_of(king));
        const Bitboard ahead = home | squares_ahead(us, home);
        // Pawns shelter a king only from heavy pieces.
        const bool matters = (position_.pieces(~us) & position_.straight_sliders()) != 0;
        for (const int file : {middle - 1, middle, middle + 1}) {
            const auto nearest = [&](Color owner) {
                return rank_of_nearest(us,
                                       position_.pieces(owner, Pawn) & ahead & file_squares(file));
            };
            add(us,
                Shelter + std::min(file, 7 - file) * 25 + std::min(nearest(us), 4) * 5 +
                    std::clamp(nearest(~us) - 1, 0, 4),
                matters);
        }
    }

    void add_danger_to_king(Color us) {
        const Square king = position_.king_square(us);
        const Bitboard ring = attacked_by_[us][King];
        const Bitboard weak = attacked_[~us] & ~attacked_twice_[us] &
                              (~attacked_[us] | ring | attacked_by_[us][Queen]);
        const Bitboard flights = ring & ~attacked_[~us] & ~position_.pieces(us);
        add(us, KingHoles +
                    (std::min(count(ring & weak), 4) * 4 + std::min(count(flights), 3)) * 2 +
                    has_queen(~us));
        const Bitboard safe = ~attacked_[us] | (weak & attacked_twice_[~us]);
        for_each_officer([&](PieceType type) {
            const Bitboard checks = attacks(make_piece(us, type), king, position_.occupied()) &
                                    attacked_by_[~us][type] & ~position_.pieces(~us);
            add(us, Check + (type - Knight) * 2 + one_if((checks & safe) != 0), checks != 0);
        });
        const Bitboard aimed =
            position_.pieces(~us) & ((diagonals(king) & position_.diagonal_sliders()) |
                                     (straights(king) & position_.straight_sliders()));
        for (const Square slider : Squares(aimed)) {
            const Bitboard shields = between(king, slider) & position_.occupied();
            add(us, Pinned + int{type_of(position_.piece_on(first_square(shields | bit(H8))))},
                count(shields) == 1 && (shields & position_.pieces(us)) != 0);
        }
    }

    void add_victims(Color us) {
        const auto& enemy = attacked_by_[~us];
        const Bitboard by_minor = enemy[Pawn] | enemy[Knight] | enemy[Bishop];
        const Bitboard by_rook = by_minor | enemy[Rook];
        const Bitboard well_defended =
            attacked_by_[us][Pawn] | attacked_twice_[us] | (attacked_[us] & ~attacked_twice_[~us]);
        const Bitboard men = position_.pieces(us) ^ position_.pieces(us, King);
        for (const Square square : Squares(men & attacked_[~us])) {
            const auto in = [&](Bitboard set) { return one_if(contains(set, square)); };
            const int cheapness =
                in(enemy[Pawn]) + in(by_minor) + in(by_rook) + in(by_rook | enemy[Queen]);
            add(us, Victim + (type_of(position_.piece_on(square)) * 5 + cheapness) * 3 +
                        in(attacked_[us]) + in(well_defended));
        }
        const Bitboard pushed = step_forward(~us, position_.pieces(~us, Pawn)) &
                                ~position_.occupied() & ~attacked_by_[us][Pawn] &
                                (attacked_[~us] | ~attacked_[us]);
        add(us, PushThreat, (attacks_of_pawns(~us, pushed) & men & ~position_.pieces(Pawn)) != 0);
    }

    const Position& position_;
    std::uint16_t* next_;
    std::array<std::array<Bitboard, 6>, 2> attacked_by_{};
    std::array<Bitboard, 2> attacked_{};
    std::array<Bitboard, 2> attacked_twice_{};
};

}  // namespace relation

[[gnu::flatten]] Relations::Relations(const Position& position) {
    size_ = relation::RelationFinder(position, inputs_.data()).run() - inputs_.data();
}

}  // namespace ferz
