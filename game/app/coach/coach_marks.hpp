#pragma once

#include <vector>

#include "analysis/arrows.hpp"
#include "board/scene.hpp"
#include "board/tone.hpp"
#include "text/language.hpp"

namespace ferz {

/// Adds the marks that the scene does not have yet.
void add_coach_marks(BoardScene& scene, const std::vector<CommentMark>& marks);

EvaluationBar evaluation_of(const Language& language, Score white_score);

Tone tone_of(Verdict verdict);

}  // namespace ferz
