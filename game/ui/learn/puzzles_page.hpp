#pragma once

#include "app/learn/puzzle_shelf.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// A row with the group's progress; true when it is pressed.
bool draw_puzzle_group(Widgets& ui, const PuzzleShelf& shelf, const char* title,
                       const PuzzleShelf::Group& group);

/// The puzzles, by grade and by theme.
void draw_puzzles_page(Widgets& ui, Navigator& navigator, PuzzleShelf& shelf);

}  // namespace ferz
