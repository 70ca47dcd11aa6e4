#pragma once

#include <string>

#include "text/coach_phrases.hpp"

namespace ferz {

/// What a motif does in its line, in the present tense and with no full stop, so that it can stand
/// alone or follow a move: "the knight forks the king and the queen". `actor` replaces "the
/// knight". Pieces are named by where they stand at the start of the line.
std::string point_text(const CoachPhrases& say, const Line& line, const Tactic& tactic,
                       const Noun& actor = {});

/// A tactic as a sentence can tell it to this player.
struct ToldPoint {
    /// Up to the move that makes the point.
    Line moves;
    std::string point;
    /// What is won, where the point does not say so. It may be empty.
    Noun prize;
    /// The moves that collect it, for a reader of notation who would not guess them.
    std::string rest;
};

/// `mover` replaces the name of the piece that makes the first move.
ToldPoint told_point(const CoachPhrases& say, const Line& line, const Tactic& tactic, int rating,
                     const Noun& mover = {});

/// Without the idle moves that only show that nothing is taken back.
Line up_to_last_capture(const Line& line);

/// Why the answer that comes first to mind fails, as a sentence.
std::string temptation_text(const CoachPhrases& say, const Judgement& judgement,
                            const Temptation& temptation);

/// "That wins a rook." Empty if there is no prize.
std::string winnings_text(const CoachPhrases& say, const ToldPoint& told);

}  // namespace ferz
