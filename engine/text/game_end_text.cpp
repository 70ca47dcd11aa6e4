#include "text/game_end_text.hpp"

#include "notation/letters.hpp"

namespace ferz {
namespace {

const char* how_it_was_won(EndReason reason, Color winner) {
    const bool white = winner == White;
    switch (reason) {
        case EndReason::Checkmate:
            return white ? mark_tr("Checkmate: the black king is attacked and has no way out.")
                         : mark_tr("Checkmate: the white king is attacked and has no way out.");
        case EndReason::Resignation:
            return white ? mark_tr("Black resigned.") : mark_tr("White resigned.");
        case EndReason::FlagFall:
            return white ? mark_tr("Black ran out of time.") : mark_tr("White ran out of time.");
        default:
            return mark_tr("The record does not say how the game ended.");
    }
}

const char* how_it_was_drawn(EndReason reason, const Position& last) {
    const bool white = last.side_to_move() == White;
    switch (reason) {
        case EndReason::Resignation:
            return game_end_by_resignation(last, White).winner
                       ? mark_tr(
                             "Black resigned, but White could never give mate, so it is a draw.")
                       : mark_tr(
                             "White resigned, but Black could never give mate, so it is a draw.");
        case EndReason::FlagFall:
            return white ? mark_tr(
                               "White ran out of time, but Black could never give mate, so it is a "
                               "draw.")
                         : mark_tr(
                               "Black ran out of time, but White could never give mate, so it is a "
                               "draw.");
        case EndReason::Stalemate:
            return white ? mark_tr("Stalemate: White is not in check but has no legal move.")
                         : mark_tr("Stalemate: Black is not in check but has no legal move.");
        case EndReason::InsufficientMaterial:
            return mark_tr("Neither side can give mate with the pieces that are left.");
        case EndReason::LockedPosition:
            return mark_tr(
                "The pawns are locked and neither king can break in, so nobody can give mate.");
        case EndReason::SeventyFiveMoves:
            return mark_tr("Each side made 75 moves with no capture and no pawn move.");
        case EndReason::FivefoldRepetition:
            return mark_tr("The same position occurred five times.");
        case EndReason::FiftyMoves:
            return mark_tr("Each side made 50 moves with no capture and no pawn move.");
        case EndReason::ThreefoldRepetition:
            return mark_tr("The same position occurred three times.");
        case EndReason::Agreement:
            return mark_tr("The players agreed to a draw.");
        default:
            return mark_tr("The record does not say how the game ended.");
    }
}

}  // namespace

const char* game_end_headline(const Language& language, const GameEnd& game_end) {
    if (!game_end.winner) {
        return language.tr_in("result", "Draw");
    }
    return *game_end.winner == White ? language.tr_in("result", "White wins")
                                     : language.tr_in("result", "Black wins");
}

const char* game_end_text(const Language& language, const GameEnd& game_end, const Position& last) {
    return language.tr(game_end.winner ? how_it_was_won(game_end.reason, *game_end.winner)
                                       : how_it_was_drawn(game_end.reason, last));
}

const char* claim_text(const Language& language, Claims claims) {
    if (claims.threefold_repetition) {
        return language.tr("This position has occurred three times: a draw can be claimed.");
    }
    if (claims.fifty_moves) {
        return language.tr(
            "50 moves have passed with no capture and no pawn move: a draw can be claimed.");
    }
    return "";
}

std::optional<std::string> move_remark(const Language& language, const Position& before,
                                       Move move) {
    if (move.kind() != MoveKind::EnPassant) {
        return std::nullopt;
    }
    const Square taken = offset(move.to(), -forward(before.side_to_move()));
    return language.format(
        "En passant: the pawn on {} had just gone two squares, so it could be taken as if it had "
        "stopped on {}.",
        square_name(taken), square_name(move.to()));
}

}  // namespace ferz
