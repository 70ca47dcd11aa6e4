#include "opponent/oversight.hpp"

#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// The king and a piece that gives check are never overlooked, and the piece that has just
/// captured draws the eye.
Position as_noticed(const GameSoFar& game, double blindness, Dice& dice) {
    const Position& real = game.position();
    const PastMove last = game.plies_ago(1);
    Position noticed = real;
    for (const Square square :
         Squares(real.pieces(~real.side_to_move()) & ~real.pieces(King) & ~real.checkers())) {
        const bool just_captured = last.captured != NoPieceType && last.move.to() == square;
        if (dice.chance(just_captured ? blindness * blindness : blindness)) {
            Setup setup = noticed.setup();
            setup.placement[square] = NoPiece;
            noticed = Position::from_setup(setup).value_or(noticed);
        }
    }
    return noticed;
}

}  // namespace

std::vector<Idea> with_oversights(const GameSoFar& game, double blindness, Dice& dice,
                                  const std::function<std::vector<Idea>(const GameSoFar&)>& look) {
    if (blindness > 0) {
        std::vector<Idea> ideas = look(game.seen_as(as_noticed(game, blindness, dice)));
        std::erase_if(ideas,
                      [&](const Idea& idea) { return !is_legal(game.position(), idea.move); });
        if (!ideas.empty()) {
            return ideas;
        }
    }
    return look(game);
}

}  // namespace ferz
