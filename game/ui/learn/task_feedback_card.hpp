#pragma once

#include "app/learn/glossary_lookup.hpp"
#include "app/learn/task_board.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// What there is to say of the last try, with a way to see it again.
void draw_task_feedback(Widgets& ui, TaskBoard& board, GlossaryLookup* glossary = nullptr);

/// A button for a hint, and one to skip the task. True when that one is pressed.
bool draw_hint_or_skip(Widgets& ui, TaskBoard& board);

}  // namespace ferz
