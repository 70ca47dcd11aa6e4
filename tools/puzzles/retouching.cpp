#include "retouching.hpp"

#include <cstdlib>
#include <map>

#include "analysis/board_facts.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

Square any_square_of(Bitboard squares, Dice& dice) {
    for (auto skipped = dice.next() % count(squares); skipped > 0; --skipped) {
        squares &= squares - 1;
    }
    return first_square(squares);
}

/// With the man on `from` gone, and one of this type on `to`.
std::optional<Position> with_man_on(const Position& position, Square from, PieceType type,
                                    Square to) {
    Setup setup = position.setup();
    setup.placement[from] = NoPiece;
    setup.placement[to] = make_piece(~position.side_to_move(), type);
    const auto changed = Position::from_setup(setup);
    return changed && changed->checkers() == position.checkers() &&
                   best_grab(*changed).gain <= worth(Pawn) / 2
               ? std::optional(*changed)
               : std::nullopt;
}

}  // namespace

std::optional<Position> with_a_piece_moved(const Position& position, Dice& dice) {
    const Bitboard officers = officers_of(position, ~position.side_to_move());
    if (officers == 0) {
        return std::nullopt;
    }
    const Square from = any_square_of(officers, dice);
    // Two moves away, so that it stands where it could have come in this game.
    const auto step = [&](Square square) {
        const Bitboard reach =
            attacks(position.piece_on(from), square, position.occupied()) & ~position.occupied();
        return reach == 0 ? square : any_square_of(reach, dice);
    };
    return with_man_on(position, from, piece_at(position, from).type, step(step(from)));
}

std::optional<Position> with_pawn_for_queen(const Position& position, Dice& dice) {
    const Color solver = ~position.side_to_move();
    const Bitboard queens = position.pieces(solver, Queen);
    const Square square =
        relative_square(solver, make_square(static_cast<int>(dice.next() % 8), 6));
    if (queens == 0 || contains(position.occupied(), square) ||
        (position.pieces(Pawn) & file_squares(file_of(square))) != 0) {
        return std::nullopt;
    }
    return with_man_on(position, first_square(queens), Pawn, square);
}

std::vector<Position> with_an_idle_man_off(const PuzzleLine& line, int lead) {
    const Position& before = line.before;
    Bitboard idle =
        before.pieces(~before.side_to_move()) & ~before.pieces(King) & ~bit(line.lead_in.to());
    for (const Move move : line.solution) {
        idle &= ~bit(move.from());
    }
    std::multimap<int, Position> by_misfit;
    for (const Square square : Squares(idle)) {
        Setup setup = before.setup();
        setup.placement[square] = NoPiece;
        const auto lighter = Position::from_setup(setup);
        if (lighter && is_legal(*lighter, line.lead_in)) {
            by_misfit.emplace(
                std::abs(worth(piece_at(before, square).type) - lead - worth(Pawn) / 2), *lighter);
        }
    }
    std::vector<Position> positions;
    positions.reserve(by_misfit.size());
    for (const auto& [misfit, position] : by_misfit) {
        positions.push_back(position);
    }
    return positions;
}

}  // namespace ferz
