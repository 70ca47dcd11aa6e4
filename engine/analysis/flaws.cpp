#include <algorithm>
#include <functional>

#include "analysis/features.hpp"
#include "analysis/positional.hpp"
#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

using Flaw = std::optional<Tactic>;

// The played move beside the best one.
struct Comparison {
    Line played;
    Line best;
    PastMove own_last;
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
                   aim.motif == Motif::Castling;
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
    return c.if_so(c.piece.type == Queen && contains(back_rank(c.us), c.move.from()) &&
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

Flaw shut_in(const Comparison& c) {
    for (const Square bishop :
         Squares(c.before.pieces(c.us, Bishop) & c.after.pieces(c.us, Bishop))) {
        const int left = reach_of(c.after, bishop);
        if (left <= 2 && reach_of(c.before, bishop) >= left + 3 && c.is_idle() &&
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

// Whether the motif can decide a game by itself.
bool is_weighty(Motif motif) {
    switch (theme_of(motif)) {
        case Theme::KingSafety:
            return motif != Motif::Castling;
        case Theme::PassedPawn:
        case Theme::ActiveKing:
        case Theme::HangingPiece:
        case Theme::Pin:
        case Theme::MateThreat:
        case Theme::TrappedPiece:
            return true;
        default:
            return motif == Motif::Invasion;
    }
}

// Developing, castling and defending are the other side's own business, which no move allows.
bool can_be_allowed(Motif motif) {
    return motif != Motif::Development && motif != Motif::Castling && motif != Motif::Activation &&
           motif != Motif::Guard && motif != Motif::Rescue && motif != Motif::StopsPasser;
}

}  // namespace

std::vector<Tactic> flaws_of(const Decision& decision, const Judgement& judgement) {
    const Comparison comparison{judgement.played_line(), judgement.best_line(),
                                decision.recent().plies_ago(2)};
    std::vector<Tactic> flaws;
    for (const auto find : {lost_castling, king_walk, weak_shelter, went_back, early_queen,
                            bad_trade, shut_in, moved_again, slow_pawn_move, poor_square}) {
        if (const Flaw flaw = find(comparison)) {
            flaws.push_back(*flaw);
        }
    }
    return flaws;
}

std::vector<Cause> positional_causes(const Decision& decision, const Judgement& judgement) {
    std::vector<Cause> causes;
    const auto add_first = [&](const std::vector<Tactic>& found, const std::vector<Tactic>& anyway,
                               bool missed) {
        const auto first = std::ranges::find_if(found, [&](const Tactic& tactic) {
            // A small matter does not explain a large loss, however well it fits.
            constexpr double beyond_small_matters = 20;
            return (judgement.loss < beyond_small_matters || is_weighty(tactic.motif)) &&
                   (missed || can_be_allowed(tactic.motif)) &&
                   std::ranges::find(anyway, tactic.motif, &Tactic::motif) == anyway.end();
        });
        if (first != found.end()) {
            causes.push_back({missed, *first});
        }
    };
    const std::vector<Move>& best = judgement.best.moves;
    add_first(flaws_of(decision, judgement), {}, false);
    add_first(
        aims_of(judgement.reply_line()),
        aims_of(Line::answering(judgement.position, best.front(), std::span(best).subspan(1))),
        false);
    add_first(aims_of(judgement.best_line()), aims_of(judgement.played_line()), true);
    // A trap or a threat of mate leaves smaller matters beside the point.
    const auto is_small = [](const Cause& cause) { return is_positional(cause.tactic.motif); };
    if (!std::ranges::all_of(causes, is_small)) {
        std::erase_if(causes, [](const Cause& cause) { return is_flaw(cause.tactic.motif); });
        std::stable_partition(causes.begin(), causes.end(), std::not_fn(is_small));
    }
    return causes;
}

}  // namespace ferz
