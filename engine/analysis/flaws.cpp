#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/positional.hpp"
#include "analysis/terrain.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

using Flaw = std::optional<Tactic>;

// The played move beside the best one.
struct Comparison {
    Line played;
    Line best;
    PastMove own_last;
    /// After the played move.
    Score score;
    Color us = played.attacker();
    Move move = played.move(0);
    const Position& before = played.before(0);
    const Position& after = played.after(0);
    BoardPiece piece = piece_at(after, move.destination());
    Bitboard sleepers = sleeping_pieces(after, us) & ~bit(piece.square);

    Flaw if_so(bool holds, Motif motif, BoardPiece target = {}, BoardPiece other = {}) const {
        return holds ? Flaw(Tactic{motif, 0, 1, piece, target, other}) : std::nullopt;
    }

    bool faces_queen() const { return played.before(3).pieces(~us, Queen) != 0; }
    bool best_moves_same_piece() const { return best.move(0).from() == move.from(); }

    // A quiet move that nothing forced, and that attacks no piece.
    bool is_idle() const {
        const std::optional<Position> passed = after_pass(before);
        const Move threat = new_threat(before, move);
        const bool attacks_piece = threat && after.captured_by(threat) != Pawn;
        return passed && !played.captures(0) && !attacks_piece &&
               best_capture_gain(*passed, move.from()) == 0;
    }

    bool best_builds_up() const {
        return std::ranges::any_of(aims_of(best), [](const Tactic& aim) {
            return aim.motif == Motif::Development || aim.motif == Motif::CentrePawn ||
                   aim.motif == Motif::PawnBreak || aim.motif == Motif::Castling;
        });
    }

    // One of another kind than the piece that moved, so that a sentence can tell them apart.
    BoardPiece sleeper() const {
        const Bitboard others = sleepers & ~after.pieces(piece.type);
        const Bitboard woken = others & bit(best.move(0).from());
        return others == 0 ? BoardPiece{}
                           : piece_at(after, first_square(woken != 0 ? woken : others));
    }
};

Flaw lost_castling(const Comparison& c) {
    const bool best_keeps_it = may_castle(c.best.after(0), c.us) || c.best.move(0).is_castling();
    return c.if_so(may_castle(c.before, c.us) && !may_castle(c.after, c.us) &&
                       !c.move.is_castling() && best_keeps_it && c.faces_queen(),
                   Motif::LostCastling);
}

Flaw king_walk(const Comparison& c) {
    const int rank = relative_rank(c.us, c.piece.square);
    return c.if_so(c.piece.type == King && rank >= 2 && c.faces_queen() &&
                       several(officers_of(c.after, ~c.us)) &&
                       rank > relative_rank(c.us, c.move.from()) &&
                       rank > relative_rank(c.us, c.best.after(0).king_square(c.us)),
                   Motif::KingWalk);
}

Flaw weak_shelter(const Comparison& c) {
    const Bitboard shelter = shelter_pawns(c.before, c.us);

    const int file = file_of(c.move.from());
    // Before castling only the f-pawn matters, and after it a small step by the rook's pawn not.
    const bool is_central = !is_on_wing(c.before.king_square(c.us));
    const bool is_slight =
        (file == 0 || file == 7) && contains(shelter_pawns(c.after, c.us), c.piece.square);
    return c.if_so(contains(shelter, c.move.from()) && (is_central ? file == 5 : !is_slight) &&
                       c.faces_queen() && !contains(shelter, c.best.move(0).from()),
                   Motif::WeakShelter);
}

Flaw went_back(const Comparison& c) {
    const bool goes_home = contains(sleeping_pieces(c.after, c.us), c.piece.square) &&
                           !contains(back_rank(c.us), c.move.from());
    const bool undoes =
        c.own_last.move == Move(c.move.to(), c.move.from()) && c.own_last.captured == NoPieceType;
    return c.if_so((goes_home || undoes) && c.is_idle() && !is_ending_phase(c.before),
                   Motif::WentBack);
}

Flaw early_queen(const Comparison& c) {
    constexpr int last_early_move = 8;
    return c.if_so(c.piece.type == Queen && contains(back_rank(c.us), c.move.from()) &&
                       c.before.fullmove_number() <= last_early_move &&
                       relative_rank(c.us, c.piece.square) >= 2 && several(c.sleepers) &&
                       is_opening_phase(c.before) && c.is_idle() && !c.best_moves_same_piece(),
                   Motif::EarlyQueen);
}

Flaw moved_again(const Comparison& c) {
    const bool is_out =
        c.piece.type != Pawn && c.piece.type != King && !contains(back_rank(c.us), c.move.from());
    return c.if_so(
        is_out && c.sleeper() && is_opening_phase(c.before) && c.is_idle() && c.best_builds_up(),
        Motif::MovedAgain, {}, c.sleeper());
}

Flaw slow_pawn_move(const Comparison& c) {
    const int file = file_of(c.piece.square);
    return c.if_so(c.piece.type == Pawn && (file < 2 || file > 5) && several(c.sleepers) &&
                       victims_of(c.after, c.piece.square) == 0 && is_opening_phase(c.before) &&
                       c.is_idle() && c.best_builds_up(),
                   Motif::SlowPawnMove, {}, c.sleeper());
}

// The ply that starts an even trade of queens, if the move offers it or cannot avoid it.
std::optional<int> queen_trade_in(const Line& played) {
    constexpr int last_ply = 3;
    for (int ply = 0; ply <= last_ply && played.before(ply).pieces(Queen) != 0; ++ply) {
        if (played.captures(ply) && starts_even_trade(played.from(ply)) &&
            played.after(ply + 1).pieces(Queen) == 0) {
            // A trade that comes later is a free choice, unless the queen was left no other.
            const bool was_pressed =
                ply < 2 || played.recaptures(ply - 1) || played.before(ply).in_check() ||
                contains(victims_of(played.after(1), played.move(1).destination()),
                         played.move(ply).from());
            return was_pressed ? std::optional(ply) : std::nullopt;
        }
    }
    return std::nullopt;
}

Flaw queens_come_off(const Comparison& c) {
    constexpr int plies_to_keep = 6;
    const std::optional<int> ply = queen_trade_in(c.played);
    if (!ply || c.best.before(plies_to_keep).pieces(c.us, Queen) == 0) {
        return std::nullopt;
    }
    const bool has_target = is_king_in_centre(c.before, ~c.us) && !may_castle(c.before, ~c.us) &&
                            !is_ending_phase(c.before);
    if (material_lead(c.before, c.us) <= -worth(Knight) && c.score <= -piece_loss) {
        return c.if_so(true, Motif::WorseEnding);
    }
    if (has_target || several(besiegers(c.best.after(0), c.us))) {
        return c.if_so(true, Motif::TradeEndsAttack);
    }
    return c.if_so(c.score <= -piece_loss && is_ending_phase(c.played.after(*ply + 1)),
                   Motif::WorseEnding);
}

Flaw bad_trade(const Comparison& c) {
    if (!starts_even_trade(c.played) || c.best.captures(0)) {
        return std::nullopt;
    }
    const Square taker = c.played.move(1).from();
    if (material_lead(c.before, c.us) <= -piece_loss && c.played.gain_after(0) <= 0) {
        return c.if_so(true, Motif::TradeWhenBehind);
    }
    if (contains(sleeping_pieces(c.after, ~c.us), taker) && !c.played.recaptures(2)) {
        return c.if_so(true, Motif::HelpfulTrade, piece_at(c.after, taker));
    }
    return c.if_so(c.piece.type == Bishop && c.before.captured_by(c.move) == Knight &&
                       several(c.before.pieces(c.us, Bishop)),
                   Motif::BishopPair);
}

Flaw left_to_trade(const Comparison& c) {
    const BoardPiece kept = piece_at(c.after, c.played.move(1).to());
    // Where the trade spoils pawns, that says more than the piece does.
    const bool spoils_pawns = std::ranges::any_of(aims_of(c.played.from(1)), [](const Tactic& aim) {
        return theme_of(aim.motif) == Theme::PawnStructure;
    });
    return c.if_so(!c.played.captures(0) && !c.best.captures(0) && !spoils_pawns &&
                       starts_even_trade(c.played.from(1)) && kept != c.piece &&
                       c.best.move(0).from() == kept.square && !c.best.captures(1),
                   Motif::LeftToTrade, {}, kept);
}

Flaw shut_in(const Comparison& c) {
    for (const Square bishop :
         Squares(c.before.pieces(c.us, Bishop) & c.after.pieces(c.us, Bishop))) {
        const int left = reach_of(c.after, bishop);
        const int lost = reach_of(c.before, bishop) - left;
        const bool is_buried = c.piece.type == Pawn && left == 3 && lost > left;
        if ((is_buried || (left <= 2 && lost >= 3)) && c.is_idle() &&
            !c.played.captures_on(1, c.piece.square) &&
            (c.best.move(0).from() == bishop || reach_of(c.best.after(0), bishop) >= left + 3)) {
            return c.if_so(true, Motif::ShutIn, {}, {Bishop, bishop});
        }
    }
    return std::nullopt;
}

Flaw poor_square(const Comparison& c) {
    if (!contains(officers_of(c.before, c.us), c.move.from()) || c.played.captures(0) ||
        c.after.in_check()) {
        return std::nullopt;
    }
    const auto is_on_rim = [](Square square) { return file_of(square) % 7 == 0; };
    if (c.piece.type == Knight && is_on_rim(c.piece.square) && !is_on_rim(c.move.from())) {
        return c.if_so(!c.best_moves_same_piece() || !is_on_rim(c.best.move(0).to()),
                       Motif::RimKnight);
    }
    const int left = reach_of(c.after, c.piece.square);
    const int kept = reach_of(c.best.after(0), c.best.follow(c.move.from(), 0, 1));
    return c.if_so(c.is_idle() && std::min(kept, reach_of(c.before, c.move.from())) >=
                                      std::max(left + 3, 2 * left),
                   Motif::Passivity);
}

// The pawn can never guard that square again, and the answer soon puts a piece on it.
Flaw weak_square(const Comparison& c) {
    if (c.piece.type != Pawn) {
        return std::nullopt;
    }
    const Bitboard holes = outpost_squares(c.after, ~c.us) & ~outpost_squares(c.before, ~c.us) &
                           ~outpost_squares(c.best.after(0), ~c.us);
    for (int ply = 1; ply < std::min(c.played.size(), 7); ply += 2) {
        const BoardPiece guest = piece_at(c.played.after(ply), c.played.move(ply).destination());
        const bool is_contested = (c.after.attackers(c.us, guest.square) &
                                   (c.after.pieces(Knight) | c.after.pieces(Bishop))) != 0 &&
                                  ply > 3;
        if (contains(holes, guest.square) && (guest.type == Knight || guest.type == Bishop) &&
            !is_contested && exchange_at_least(c.played.before(ply), c.played.move(ply), 0)) {
            return c.if_so(true, Motif::WeakSquare, guest);
        }
    }
    return std::nullopt;
}

Flaw spoils_own_pawns(const Comparison& c) {
    const auto ruined = [&](const Position& position) {
        return doubled_pawns(position, c.us) & isolated_pawns(position, c.us);
    };
    return c.if_so(c.piece.type == Pawn && c.played.captures(0) &&
                       c.played.follow(c.piece.square, 1, 4) != NoSquare &&
                       contains(ruined(c.after), c.piece.square) &&
                       count(ruined(c.after)) > count(ruined(c.best.after(0))),
                   Motif::SpoilsPawns, {}, c.piece);
}

// The checking piece is driven off by the very move that stops the check.
Flaw empty_check(const Comparison& c) {
    const Square block = c.played.move(1).destination();
    return c.if_so(c.after.in_check() && !c.played.captures(0) && !c.played.captures(1) &&
                       c.played.size() > 2 && c.played.move(2).from() == c.piece.square &&
                       !c.played.captures(2) &&
                       contains(victims_of(c.played.after(1), block), c.piece.square),
                   Motif::EmptyCheck);
}

Flaw idle_check(const Comparison& c) {
    const bool steps_away = piece_at(c.after, c.played.move(1).from()).type == King;
    return c.if_so(c.after.in_check() && !c.played.captures(0) && steps_away &&
                       !c.played.captures(1) && c.played.gain() <= 0 && !c.best.after(0).in_check(),
                   Motif::IdleCheck);
}

Flaw king_away(const Comparison& c) {
    const auto distance_to_pawns = [&](Square king) {
        int nearest = 8;
        for (const Square pawn : Squares(c.before.pieces(~c.us, Pawn))) {
            nearest = std::min(nearest, square_distance(king, pawn));
        }
        return nearest;
    };
    const int now = distance_to_pawns(c.piece.square);
    return c.if_so(c.piece.type == King && is_ending_phase(c.before) && !c.played.captures(0) &&
                       now > distance_to_pawns(c.move.from()) &&
                       now > distance_to_pawns(c.best.after(0).king_square(c.us)),
                   Motif::KingAway);
}

}  // namespace

std::vector<Tactic> flaws_of(const Decision& decision, const Judgement& judgement) {
    const Comparison comparison{judgement.played_line(), judgement.best_line(),
                                decision.recent().plies_ago(2), judgement.played.score};
    std::vector<Tactic> flaws;
    for (const auto find :
         {lost_castling, king_walk, weak_shelter, went_back, early_queen, queens_come_off,
          bad_trade, left_to_trade, shut_in, moved_again, slow_pawn_move, poor_square, weak_square,
          spoils_own_pawns, empty_check, idle_check, king_away}) {
        if (const Flaw flaw = find(comparison)) {
            flaws.push_back(*flaw);
        }
    }
    sort_by_weight(flaws);
    return flaws;
}

}  // namespace ferz
