#include "analysis/arrows.hpp"

#include <algorithm>

#include "analysis/claims.hpp"

namespace ferz {
namespace {

using Colour = CommentMark::Colour;

CommentMark arrow_of(Move move, Colour colour) {
    return {colour, move.from(), move.destination()};
}

CommentMark ring_round(BoardPiece piece) {
    return {Colour::Yellow, piece.square, piece.square};
}

// An arrow only where the piece could travel it, and otherwise a ring round the victim.
CommentMark attack_on(const Position& position, BoardPiece from, BoardPiece victim) {
    const Piece piece = position.piece_on(from.square);
    const bool reaches = piece != NoPiece &&
                         contains(attacks(piece, from.square, position.occupied()), victim.square);
    return reaches ? CommentMark{Colour::Yellow, from.square, victim.square} : ring_round(victim);
}

// `position` is the one after the move that makes the pattern.
std::vector<CommentMark> pattern_of(const Position& position, const Tactic& tactic) {
    switch (traits_of(tactic.motif).marks) {
        case MotifMarks::Actor:
            return {ring_round(tactic.actor)};
        case MotifMarks::Target:
            return {ring_round(tactic.target)};
        case MotifMarks::Other:
            return {ring_round(tactic.other)};
        case MotifMarks::Attack:
            return {attack_on(position, tactic.actor, tactic.target)};
        case MotifMarks::TwoAttacks:
        case MotifMarks::Pin:
            return {attack_on(position, tactic.actor, tactic.target),
                    attack_on(position, tactic.actor, tactic.other)};
        case MotifMarks::About:
            return {arrow_of(tactic.about, Colour::Yellow)};
        case MotifMarks::None:
            break;
    }
    return {};
}

}  // namespace

std::vector<CommentMark> arrows_for(const Line& line, const Tactic& tactic, Colour colour) {
    if (line.size() == 0) {
        const Square king = line.end().king_square(line.attacker());
        return {{colour, king, king}};
    }
    // A later pattern would be drawn between pieces that are not yet in place.
    std::vector<CommentMark> marks = tactic.ply == 0 && tactic.length > 0
                                         ? pattern_of(line.after(0), tactic)
                                         : std::vector<CommentMark>{};
    marks.push_back(arrow_of(line.move(0), colour));
    return marks;
}

std::vector<CommentMark> arrows_for(const Judgement& judgement) {
    const Position next = judgement.position.after(judgement.move());
    if (!judgement.is_fault()) {
        return judgement.purposes.empty() ? std::vector<CommentMark>{}
                                          : pattern_of(next, judgement.purposes.front());
    }
    const Line reply = judgement.reply_line();
    const CommentMark better = arrow_of(judgement.best.moves.front(), Colour::Green);
    if (judgement.causes.empty()) {
        return reply.size() == 0 ? std::vector{better}
                                 : std::vector{arrow_of(reply.move(0), Colour::Red), better};
    }
    const Cause& cause = judgement.causes.front();
    if (!cause.missed && !is_flaw(cause.tactic.motif)) {
        return arrows_for(reply, cause.tactic, Colour::Red);
    }
    std::vector<CommentMark> marks = pattern_of(next, cause.missed ? Tactic{} : cause.tactic);
    if (told_reply(judgement) != nullptr && reply.size() > 0) {
        marks.push_back(arrow_of(reply.move(0), Colour::Red));
    }
    const Tactic missed = cause.missed ? cause.tactic : Tactic{};
    std::ranges::copy(arrows_for(judgement.best_line(), missed, Colour::Green),
                      std::back_inserter(marks));
    return marks;
}

}  // namespace ferz
