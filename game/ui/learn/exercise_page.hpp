#pragma once

#include "app/actions.hpp"
#include "app/learn/exercise_session.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The panel for puzzles and for trying mistakes again.
void draw_exercise_page(Widgets& ui, ExerciseSession& session, GlossaryLookup& glossary,
                        const Actions& actions);

}  // namespace ferz
