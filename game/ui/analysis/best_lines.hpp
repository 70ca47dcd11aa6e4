#pragma once

#include "app/coach/live_evaluation.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The engine's lines, and on the analysis board their switch. There, any move of a line can be
/// pressed.
void draw_best_lines(Widgets& ui, LiveEvaluation& evaluation);

}  // namespace ferz
