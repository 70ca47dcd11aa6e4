#include "analysis/arrows.hpp"

namespace ferz {
namespace {

using Colour = CommentMark::Colour;

CommentMark arrow_of(Move move, Colour colour) {
    return {colour, move.from(), move.destination()};
}

CommentMark pressure(BoardPiece from, BoardPiece to) {
    return {Colour::Yellow, from.square, to.square};
}

std::vector<CommentMark> pattern_of(const Line& line, const Tactic& tactic) {
    switch (tactic.motif) {
        case Motif::Fork:
            return {pressure(tactic.actor, tactic.target), pressure(tactic.actor, tactic.other)};
        case Motif::DoubleAttack:
            return {arrow_of(line.move(2), Colour::Yellow), pressure(tactic.actor, tactic.other)};
        case Motif::PinnedTarget:
        case Motif::PinnedGuard:
        case Motif::Bind:
            return {pressure(tactic.actor, tactic.other), pressure(tactic.target, tactic.target)};
        case Motif::RemovedDefender:
        case Motif::Deflection:
            return {pressure(tactic.target, tactic.target)};
        case Motif::MateThreat:
            return {pressure(tactic.actor, tactic.actor)};
        case Motif::Skewer:
        case Motif::DiscoveredCheck:
        case Motif::DiscoveredAttack:
        case Motif::TrappedPiece:
        case Motif::Attack:
        case Motif::Chase:
            return {pressure(tactic.actor, tactic.target)};
        default:
            return {};
    }
}

}  // namespace

std::vector<CommentMark> arrows_for(const Line& line, const Tactic& tactic, Colour colour) {
    if (line.size() == 0) {
        const Square king = line.end().king_square(line.attacker());
        return {{colour, king, king}};
    }
    // A later pattern would be drawn between pieces that are not yet in place.
    std::vector<CommentMark> marks =
        tactic.ply == 0 ? pattern_of(line, tactic) : std::vector<CommentMark>{};
    marks.push_back(arrow_of(line.move(0), colour));
    return marks;
}

std::vector<CommentMark> arrows_for(const Judgement& judgement) {
    if (judgement.causes.empty()) {
        return {arrow_of(judgement.best.moves.front(), Colour::Green)};
    }
    const Cause& cause = judgement.causes.front();
    if (is_flaw(cause.tactic.motif)) {
        const BoardPiece piece =
            cause.tactic.motif == Motif::ShutIn ? cause.tactic.other : cause.tactic.actor;
        return {pressure(piece, piece), arrow_of(judgement.best.moves.front(), Colour::Green)};
    }
    return arrows_for(judgement.line_of(cause), cause.tactic,
                      cause.missed ? Colour::Green : Colour::Red);
}

}  // namespace ferz
