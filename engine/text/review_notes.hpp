#pragma once

#include "analysis/game_review.hpp"
#include "text/coach_words.hpp"

/// A review as standard PGN annotation. The coach's words stand between [%coach N] and
/// [%coach end], where N is the NAG that it added, and its variations start with [%coach line N],
/// where N is their length. So a later review replaces all of that and no more.
namespace ferz {

/// The move's annotation with the evaluation, and for a fault or a praised move a NAG, a sentence
/// and arrows. A NAG or an evaluation that the move already has is kept.
Annotation with_review(Annotation annotation, const Judgement& judgement, const CoachWords& words);

/// A move's annotation, with the coach's part told from the rest.
struct NotesApart {
    std::string coach;
    std::string others;
    /// The NAG by which somebody else judges the move, such as 4 for "??"; 0 for none.
    int others_nag = 0;
};

NotesApart notes_apart(Annotation annotation);

/// Whether the game has been through `annotate`.
bool is_reviewed(const GameTree& tree);

/// The variation to add beside a fault; empty for any other move.
std::vector<Move> better_line(const Judgement& judgement);

/// Annotates the main line, whose review this must be, in time linear in its length. The nodes of
/// the main line keep their ids. Evaluations that the game had before its first review are kept.
void annotate(GameTree& tree, const GameReview& review, const CoachWords& words);

}  // namespace ferz
