#include "small_games/kingless.hpp"

#include <array>
#include <utility>

#include "notation/fen.hpp"

namespace ferz {

Placement placement_of(std::string_view ranks) {
    return parse_fen_setup(std::string(ranks) + " w - -").value().placement;
}

Bitboard squares_of(const Placement& pieces, Color side) {
    Bitboard squares = 0;
    for (const Square square : Squares(all_squares)) {
        squares |= pieces[square] != NoPiece && color_of(pieces[square]) == side ? bit(square) : 0;
    }
    return squares;
}

BoardScene kingless_scene(const Placement& pieces, std::vector<Move> moves, Move last_move) {
    BoardScene scene;
    scene.pieces = pieces;
    scene.handling = moves.empty() ? Handling::Locked : Handling::Move;
    scene.last_move = last_move;
    scene.kingless_moves = std::move(moves);
    return scene;
}

std::string misstep_text(const Language& language, const Placement& pieces, MoveAttempt attempt) {
    constexpr std::array ways{
        mark_tr("A pawn walks straight ahead onto an empty square, and captures diagonally."),
        mark_tr("A knight goes two squares straight, and then one to the side."),
        mark_tr("A bishop moves diagonally, and cannot jump."),
        mark_tr("A rook moves straight, and cannot jump."),
        mark_tr("A queen moves straight or diagonally, and cannot jump.")};
    return contains(squares_of(pieces, White), attempt.from)
               ? language.tr(ways.at(type_of(pieces[attempt.from])))
               : language.tr("You play the white pieces.");
}

}  // namespace ferz
