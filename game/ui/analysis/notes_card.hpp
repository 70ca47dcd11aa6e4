#pragma once

#include "app/actions.hpp"
#include "app/analysis/move_notes.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The comment, the marks and the edits for the move on show.
void draw_notes_card(Widgets& ui, MoveNotes& notes, const Actions& actions);

}  // namespace ferz
