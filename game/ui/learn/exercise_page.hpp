#pragma once

#include "app/learn/dictionary.hpp"
#include "app/learn/exercise_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The panel for puzzles and for trying mistakes again.
void draw_exercise_page(Widgets& ui, Navigator& navigator, ExerciseSession& session,
                        Dictionary& dictionary);

}  // namespace ferz
