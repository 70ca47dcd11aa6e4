#pragma once

#include "notation/annotations.hpp"
#include "text/coach_words.hpp"
#include "ui/jobs.hpp"

namespace ferz {

/// In the player's language and piece letters.
CoachWords coach_words_of(App& app);

/// Adds the marks that the scene does not have yet.
void add_coach_marks(BoardScene& scene, const std::vector<CommentMark>& marks);

Mark move_arrow(Move move, MarkColor color, bool faint = false);

EvaluationBar evaluation_of(Score white_score);

Tone tone_of(Verdict verdict);

/// Whether another position has come onto the live board.
bool changes_board(const GameEvent& event);

}  // namespace ferz
