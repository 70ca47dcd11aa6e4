#pragma once

#include "app/exercises/exercise_room.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_exercise_room_page(Widgets& ui, ExerciseRoom& room);

/// One set, or a file of exercises.
void draw_set_page(Widgets& ui, PositionSets& sets);

void draw_puzzle_sheet_page(Widgets& ui, ExerciseRoom& room);

}  // namespace ferz
