#include "text/spoken_move.hpp"

#include "rules/outcome.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

// A Russian voice would read the Latin letters in English, which no Russian player does.
constexpr std::array spoken_files{mark_tr_in("spoken file", "A"), mark_tr_in("spoken file", "B"),
                                  mark_tr_in("spoken file", "C"), mark_tr_in("spoken file", "D"),
                                  mark_tr_in("spoken file", "E"), mark_tr_in("spoken file", "F"),
                                  mark_tr_in("spoken file", "G"), mark_tr_in("spoken file", "H")};

std::string spoken_action(const Language& language, const Position& before, Move move) {
    if (move.is_castling()) {
        return move.to() > move.from() ? language.tr("castles kingside")
                                       : language.tr("castles queenside");
    }
    const Noun piece = piece_name(language, type_of(before.piece_on(move.from())));
    const std::string from = spoken_square(language, move.from());
    const std::string to = spoken_square(language, move.to());
    if (move.kind() == MoveKind::EnPassant) {
        return language.format("pawn {} takes en passant on {}", from, to);
    }
    if (before.is_capture(move)) {
        return language.sentence("{piece} {start} takes {victim} on {target}",
                                 {{"piece", piece},
                                  {"start", from},
                                  {"victim", piece_name(language, before.captured_by(move))},
                                  {"target", to}});
    }
    return language.sentence("{piece} {start} to {target}",
                             {{"piece", piece}, {"start", from}, {"target", to}});
}

}  // namespace

std::string spoken_square(const Language& language, Square square) {
    const auto [context, letter] = spoken_files.at(file_of(square));
    return language.format_in("spoken square", "{}{}", language.tr_in(context, letter),
                              rank_of(square) + 1);
}

std::string spoken_move(const Language& language, const Position& before, Move move) {
    if (move.is_null()) {
        return language.tr_in("spoken move", "Pass");
    }
    std::string words = spoken_action(language, before, move);
    if (move.promotion() != NoPieceType) {
        words =
            language.sentence("{move}, promotes to a {piece}",
                              {{"move", words}, {"piece", piece_name(language, move.promotion())}});
    }
    if (const Position after = before.after(move); after.in_check()) {
        words = is_checkmate(after) ? language.format("{}, checkmate", words)
                                    : language.format("{}, check", words);
    }
    return capitalized(words);
}

}  // namespace ferz
