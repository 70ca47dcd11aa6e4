#include <algorithm>

#include "analysis/board_facts.hpp"
#include "analysis/features.hpp"
#include "analysis/standing.hpp"
#include "analysis/terrain.hpp"
#include "eval/board_patterns.hpp"

namespace ferz {
namespace {

// With fewer, every second square is a hole and nobody holds the centre.
constexpr int fewest_pawns_for_a_structure = 9;

// Collects what favours `us`.
struct Ledger {
    const Position& board;
    Color us;
    Color them = ~us;
    std::vector<Factor> factors{};

    void note(FactorKind kind, Bitboard squares, int weight) {
        if (squares != 0 && weight > 0) {
            factors.push_back({kind, us, squares, weight});
        }
    }
};

void note_king_safety(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    const int officers = count(officers_of(board, us));
    if (board.pieces(us, Queen) == 0 || officers < 2) {
        return;
    }
    const Square king = board.king_square(them);
    const int gaps = shelter_gaps(board, them);
    const int open_centre = is_open_for(board, us, 3) || is_open_for(board, us, 4) ? 25 : 0;
    if (relative_rank(them, king) > 1) {
        ledger.note(FactorKind::ExposedKing, bit(king), 50 + 15 * officers);
    } else if (is_on_wing(king)) {
        ledger.note(FactorKind::BareKing, bit(king), gaps > 1 ? 20 * gaps + 5 * officers : 0);
    } else if (!may_castle(board, them)) {
        ledger.note(FactorKind::StuckKing, bit(king), 10 * officers + open_centre);
    } else if (is_on_wing(board.king_square(us)) && board.fullmove_number() > 7) {
        ledger.note(FactorKind::UncastledKing, bit(king), 18 + open_centre);
    }
    const Bitboard attackers = besiegers(board, us);
    const bool has_queen = (attackers & board.pieces(Queen)) != 0;
    if (count(attackers) > (has_queen && is_on_wing(king) ? 1 : 2)) {
        ledger.note(FactorKind::KingAttack, attackers, 18 * count(attackers) + 15 * gaps);
    }
}

void note_development(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    const Bitboard asleep = sleeping_pieces(board, them);
    const int lead = count(asleep) - count(sleeping_pieces(board, us));
    const bool is_late = board.fullmove_number() >= 11;
    if (board.fullmove_number() <= 22 && !is_ending_phase(board) && lead >= (is_late ? 1 : 2)) {
        ledger.note(FactorKind::Development, asleep, 24 * lead);
    }
}

void note_pawns(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    const Bitboard ours = board.pieces(us, Pawn);
    const bool is_late = board.pieces(Queen) == 0;
    const Bitboard passers = passed_pawns(board, us) & ~squares_ahead(them, ours);
    int promise = 0;
    for (const Square pawn : Squares(passers)) {
        const int rank = relative_rank(us, pawn);
        promise += 8 + (is_late ? 5 : 3) * rank * rank +
                   (contains(attacks_of_pawns(us, ours), pawn) ? 15 : 0);
    }
    ledger.note(FactorKind::PassedPawn, passers, promise);

    const Bitboard exposed = ~squares_ahead(us, ours);
    const Bitboard isolated = weak_pawns(board, them) & isolated_pawns(board, them);
    if (count(board.pieces(them, Pawn)) > 3) {
        // Of many, those that a rook can get at say enough.
        const Bitboard named =
            count(isolated) > 2 && (isolated & exposed) != 0 ? isolated & exposed : isolated;
        ledger.note(FactorKind::IsolatedPawn, named,
                    std::min(8 * count(isolated) + 14 * count(isolated & exposed), 60));
    }
    const Bitboard lagging = lagging_pawns(board, them);
    ledger.note(FactorKind::BackwardPawn, lagging & ~(lagging - 1), 22);
    if (const Bitboard doubled = doubled_pawns(board, them); doubled != 0) {
        const Bitboard pair = doubled & file_squares(file_of(first_square(doubled)));
        ledger.note(FactorKind::DoubledPawns, pair, (pair & isolated) != 0 ? 45 : 17);
    }
    for (const Bitboard wing : {Bitboard{0x0F0F0F0F0F0F0F0F}, Bitboard{0xF0F0F0F0F0F0F0F0}}) {
        const int theirs = count(board.pieces(them, Pawn) & wing);
        if (is_late && theirs > 0 && count(ours & wing & ~doubled_pawns(board, us)) > theirs &&
            passers == 0 && count(ours) == count(board.pieces(them, Pawn))) {
            ledger.note(FactorKind::Majority, ours & wing, 20);
        }
    }
}

// Those that have reached their fourth rank, off the edge.
Bitboard forward_pawns(const Position& board, Color side) {
    const Bitboard ranks = side == White ? all_squares << 24 : all_squares >> 24;
    return board.pieces(side, Pawn) & ranks & ~file_squares(0) & ~file_squares(7);
}

void note_ground(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    if (is_ending_phase(board)) {
        const Square king = board.king_square(us);
        const int lead = distance_to_centre(board.king_square(them)) - distance_to_centre(king);
        ledger.note(FactorKind::ActiveKing, bit(king), lead > 1 ? 13 * lead : 0);
        return;
    }
    if (count(board.pieces(Pawn)) < fewest_pawns_for_a_structure) {
        return;
    }
    const Bitboard centre = board.pieces(us, Pawn) & centre_squares;
    const int lead = count(centre) - count(board.pieces(them, Pawn) & centre_squares);
    const Bitboard wedge = board.pieces(us, Pawn) & rank_squares(us == White ? 4 : 3) &
                           ~file_squares(0) & ~file_squares(1) & ~file_squares(6) &
                           ~file_squares(7) & attacks_of_pawns(us, board.pieces(us, Pawn));
    if (wedge != 0 && (wedge & attacks_of_pawns(them, board.pieces(them, Pawn))) == 0) {
        ledger.note(FactorKind::Space, bit(first_square(wedge)), 26);
    } else if (const Bitboard front = forward_pawns(board, us);
               count(front) > std::max(2, count(forward_pawns(board, them)) + 1)) {
        ledger.note(FactorKind::BroadFront, front, 27);
    } else {
        ledger.note(FactorKind::Centre, centre & ~isolated_pawns(board, us),
                    lead * (several(centre) ? 24 : 16));
    }
}

void note_strong_pieces(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    const Bitboard their_half = us == White ? ~Bitboard{0} << 32 : ~Bitboard{0} >> 32;
    const Bitboard posts = outpost_squares(board, us) & their_half;
    const Bitboard held = posts & board.pieces(us, Knight);
    ledger.note(FactorKind::Outpost, held & ~(held - 1), 42);
    for (const Square knight :
         Squares(held == 0 && count(board.pieces(Pawn)) >= fewest_pawns_for_a_structure
                     ? board.pieces(us, Knight)
                     : 0)) {
        if (const std::vector<Move> route = route_to(
                board, knight,
                posts & ~file_squares(1) & ~file_squares(6) & ~rank_squares(us == White ? 5 : 2),
                2);
            !route.empty()) {
            ledger.note(FactorKind::WeakSquare, bit(route.back().to()), 24);
        }
    }
    for (const Square rook : Squares(board.pieces(us, Rook))) {
        const Bitboard file = file_squares(file_of(rook));
        const Bitboard prey = board.pieces(them, Pawn) & rank_squares(rank_of(rook));
        if (relative_rank(us, rook) == 6 && prey != 0) {
            ledger.note(FactorKind::SeventhRank, bit(rook), 42);
        } else if (is_open_file(board, file_of(rook)) && count(board.pieces(Pawn)) > 7 &&
                   (file & board.pieces(them) & board.straight_sliders()) == 0 &&
                   count(rook_attacks(rook, board.occupied()) & file) > 3) {
            ledger.note(FactorKind::OpenFile, bit(rook), 26);
        }
    }
    const Bitboard bishops = board.pieces(us, Bishop);
    if ((bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0 &&
        !several(board.pieces(them, Bishop)) &&
        count(board.pieces(them, Knight)) > count(board.pieces(us, Knight))) {
        ledger.note(FactorKind::BishopPair, bishops, count(board.pieces(Pawn)) > 14 ? 20 : 30);
    }
}

// Its own king, which cannot castle any more, keeps it in the corner.
bool is_boxed_rook(const Position& board, Square rook) {
    const Color side = color_of(board.piece_on(rook));
    const Square king = board.king_square(side);
    const bool is_outside = file_of(king) > 3 ? rook > king : rook < king;
    return contains(back_rank(side), king) && contains(back_rank(side), rook) && is_outside &&
           is_on_wing(king) && !may_castle(board, side) && reach_of(board, rook) < 3;
}

void note_poor_pieces(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    const Bitboard awake = board.fullmove_number() > 22 ? all_squares : ~back_rank(them);
    for (const Square square : Squares(officers_of(board, them))) {
        const PieceType type = piece_at(board, square).type;
        const int freedom = count(safe_squares(board, square));
        const std::optional<Pin> pin = pin_on(board, square);
        const bool is_on_rim = type == Knight && file_of(square) % 7 == 0;
        if (pin && worth(pin->shielded.type) >= worth(Queen) && type != pin->pinner.type) {
            ledger.note(FactorKind::Pin, bit(square), 21);
        } else if (type == Rook && is_boxed_rook(board, square)) {
            ledger.note(FactorKind::BoxedRook, bit(square), 36);
        } else if (type == Bishop && several(pawns_in_the_way(board, square)) &&
                   reach_of(board, square) < 5 && relative_rank(them, square) < 3 &&
                   board.fullmove_number() > 8) {
            ledger.note(FactorKind::BadBishop, bit(square), 27);
        } else if (worth(type) == worth(Knight) && contains(awake, square) &&
                   relative_rank(them, square) < 4 && freedom < (is_on_rim ? 3 : 1) &&
                   board.fullmove_number() > 8) {
            ledger.note(FactorKind::PassivePiece, bit(square), is_on_rim ? 25 : 18);
        }
    }
}

void note_activity(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    constexpr int least_freedom = 4;
    std::vector<std::pair<int, Square>> freedoms;
    int lead = 0;
    for (const Square square : Squares(officers_of(board, us) | officers_of(board, them))) {
        const int squares = count(safe_squares(board, square));
        // A queen always has many squares, and would outvote the others.
        const int freedom = piece_at(board, square).type == Queen ? squares / 2 : squares;
        const bool is_ours = contains(board.pieces(us), square);
        lead += is_ours ? freedom : -freedom;
        if (is_ours && !contains(back_rank(us), square) && freedom >= least_freedom) {
            freedoms.emplace_back(-freedom, square);
        }
    }
    std::ranges::sort(freedoms);
    if (freedoms.size() > 1 && lead >= 5 && material_lead(board, us) < worth(Knight) &&
        count(officers_of(board, us)) <= count(officers_of(board, them)) &&
        count(sleeping_pieces(board, us)) <= count(sleeping_pieces(board, them))) {
        ledger.note(FactorKind::Activity, bit(freedoms[0].second) | bit(freedoms[1].second),
                    std::min(2 * lead - 2, 36));
    }
}

void note_drawing_chances(Ledger& ledger) {
    const auto& [board, us, them, factors] = ledger;
    const Bitboard bishops = board.pieces(Bishop);
    if (count(officers_of(board, us)) == 1 && count(officers_of(board, them)) == 1 &&
        count(bishops) == 2 && count(bishops & dark_squares) == 1 && material_lead(board, us) < 0) {
        ledger.note(FactorKind::OppositeBishops, bishops, 90);
    }
    if (is_rook_ending(board) && material_lead(board, us) == -worth(Pawn)) {
        ledger.note(FactorKind::RookEnding, board.pieces(us, Rook), 50);
    }
}

}  // namespace

std::vector<Factor> factors_for(const Position& position, Color side) {
    Ledger ledger{position, side};
    for (const auto note :
         {note_king_safety, note_development, note_pawns, note_ground, note_strong_pieces,
          note_poor_pieces, note_activity, note_drawing_chances}) {
        note(ledger);
    }
    return std::move(ledger.factors);
}

}  // namespace ferz
