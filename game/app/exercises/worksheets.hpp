#pragma once

#include <string>
#include <vector>

#include "app/games/file_saver.hpp"
#include "puzzles/exercise.hpp"

namespace ferz {

/// Two sheets of paper.
inline constexpr std::size_t positions_on_a_worksheet = 12;

/// Asks where to save the page, and works out any answers that it lacks.
void save_worksheet(const Services& services, FileSaver& saver, std::string title,
                    std::vector<Exercise> exercises);

/// By lot from the puzzles of a theme that are nearest to a rating, the easiest first.
std::vector<Exercise> puzzles_to_print(PuzzleTheme theme, int rating, std::mt19937_64& random,
                                       const Language& language);

}  // namespace ferz
