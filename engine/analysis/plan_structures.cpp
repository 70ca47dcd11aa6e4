#include <algorithm>
#include <array>
#include <string_view>

#include "analysis/features.hpp"
#include "analysis/plan_reading.hpp"
#include "analysis/terrain.hpp"

namespace ferz {
namespace {

// Written for White, and mirrored for Black. In `ours` and `theirs`, "d4" asks for a pawn on that
// square, "d?" for one on that file, and "d-" for none on it.
struct KnownStructure {
    PlanKind kind;
    std::string_view ours;
    std::string_view theirs;
    // A knight or a pawn heads for `goal`.
    PieceType traveller;
    Square goal;
    // The pawn that the plan is about.
    Square subject;
};

constexpr std::array known_structures{
    KnownStructure{PlanKind::UseIsolani, "d4 c- e-", "d-", Knight, E5, D4},
    KnownStructure{PlanKind::BlockadeIsolani, "d-", "d5 c- e-", Knight, D4, D5},
    // The Carlsbad structure, from both sides.
    KnownStructure{PlanKind::MinorityAttack, "d4 e3 c- a?", "d5 c6 b7 e-", Pawn, B5, C6},
    KnownStructure{PlanKind::KnightThenKingside, "d4 c3 e-", "d5 e6 c-", Knight, E5, D4},
    // The Stonewall.
    KnownStructure{PlanKind::KnightThenKingside, "d4 e3 f4", "d5", Knight, E5, D4},
    // The French chain.
    KnownStructure{PlanKind::AttackChainBase, "d4 e3", "d5 e4", Pawn, C4, D5},
    KnownStructure{PlanKind::AdvanceOnKingside, "d4 e5", "d5 e6", Pawn, F5, E6},
    // The King's Indian chain.
    KnownStructure{PlanKind::AdvanceOnQueenside, "d5 e4", "d6 e5", Pawn, C5, D6},
    KnownStructure{PlanKind::AdvanceOnKingside, "d3 e4", "d4 e5", Pawn, F4, E5},
    // The Benoni.
    KnownStructure{PlanKind::CentralMajority, "d5 e4 c-", "c5 d6 e-", Pawn, E5, D6},
    KnownStructure{PlanKind::QueensideMajority, "c4 d3 e- a?", "d4 c-", Pawn, B4, C4},
    // The open Sicilian, and the Maroczy bind in it.
    KnownStructure{PlanKind::SicilianCounterplay, "d3 c- e? a?", "e5 d- c7", Pawn, B4, C7},
    KnownStructure{PlanKind::SicilianAttack, "e4 d- c2", "d6 c- e6", Pawn, F4, E4},
    KnownStructure{PlanKind::SicilianAttack, "e4 d- c2", "d6 c- e7", Pawn, F4, E4},
    KnownStructure{PlanKind::Bind, "c4 e4 d-", "d6 c- e7", Knight, D5, C4},
    // The open games with a pawn on d3, and the queen's pawn games with one on e3.
    KnownStructure{PlanKind::BuildCentre, "e4 d3 c3", "e5 d?", Pawn, D4, E5},
    KnownStructure{PlanKind::BuildCentre, "d4 e3 c3", "d5 e6", Pawn, E4, D5},
    // The Caro-Kann and the Slav after the exchange on d5, and the Queen's Gambit.
    KnownStructure{PlanKind::FreeingBreak, "e3 d-", "d5 e-", Pawn, C4, D5},
    KnownStructure{PlanKind::FreeingBreak, "d4 e3 c2", "d5", Pawn, C4, D5},
    KnownStructure{PlanKind::HangingPawns, "c4 d4 b- e-", "c- d-", Pawn, D5, C4},
};

bool has_pawns(const Position& position, Color owner, std::string_view pattern) {
    for (std::size_t at = 0; at < pattern.size(); at += 3) {
        const int file = pattern[at] - 'a';
        const char rank = pattern[at + 1];
        const Bitboard place =
            rank == '-' || rank == '?'
                ? file_squares(file)
                : bit(relative_square(position.side_to_move(), make_square(file, rank - '1')));
        if (((position.pieces(owner, Pawn) & place) == 0) != (rank == '-')) {
            return false;
        }
    }
    return true;
}

// Empty if no pawn stands behind `goal` with a free way to it.
std::vector<Move> pawn_way_to(const Position& position, Square goal) {
    const Color us = position.side_to_move();
    const Bitboard behind = path_ahead(~us, goal) & position.pieces(us, Pawn);
    if (behind == 0) {
        return {};
    }
    Square from = us == White ? last_square(behind) : first_square(behind);
    std::vector<Move> way;
    const bool is_free = ((between(from, goal) | bit(goal)) & position.occupied()) == 0;
    while (is_free && from != goal) {
        const bool leaps = relative_rank(us, from) == 1 && square_distance(from, goal) > 1;
        from = way.emplace_back(from, offset(from, forward(us) * (leaps ? 2 : 1))).to();
    }
    return way;
}

std::vector<Move> knight_way_to(const Position& position, Square goal) {
    std::vector<Move> shortest;
    for (const Square knight : Squares(position.pieces(position.side_to_move(), Knight))) {
        const std::vector<Move> way = route_to(position, knight, bit(goal), 2);
        if (!way.empty() && (shortest.empty() || way.size() < shortest.size())) {
            shortest = way;
        }
    }
    return shortest;
}

}  // namespace

Manoeuvres structure_plans(const Position& position) {
    const Color us = position.side_to_move();
    Manoeuvres plans;
    for (const KnownStructure& known : known_structures) {
        if (position.pieces(us, Queen) == 0 || count(officers_of(position, us)) < 4 ||
            !has_pawns(position, us, known.ours) || !has_pawns(position, ~us, known.theirs)) {
            continue;
        }
        const Square goal = relative_square(us, known.goal);
        const std::vector<Move> way =
            known.traveller == Pawn ? pawn_way_to(position, goal) : knight_way_to(position, goal);
        if (!way.empty()) {
            plans.push_back({known.kind,
                             way,
                             piece_at(position, way.front().from()),
                             piece_at(position, relative_square(us, known.subject)),
                             {},
                             goal,
                             88});
        }
    }
    return plans;
}

}  // namespace ferz
