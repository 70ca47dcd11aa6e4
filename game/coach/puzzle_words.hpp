#pragma once

#include <optional>
#include <string>

#include "coach/task.hpp"
#include "puzzles/puzzle.hpp"
#include "text/coach_words.hpp"

namespace ferz {

Task task_of(const PuzzleLine& puzzle);

const char* puzzle_theme_title(const Language& language, PuzzleTheme theme);

/// The id of the lesson that teaches a theme.
std::string_view lesson_for(PuzzleTheme theme);

/// Whose move it is and what the goal is, without the way to it.
std::string puzzle_prompt(const Language& language, const PuzzleLine& puzzle, PuzzleThemes themes);

/// The point of the solution, for the player who has found it. It may be empty. A theme that the
/// player has `sought` is told before the puzzle's others.
std::string puzzle_point(const CoachWords& words, const PuzzleLine& puzzle, PuzzleThemes themes,
                         std::optional<PuzzleTheme> sought = {});

}  // namespace ferz
