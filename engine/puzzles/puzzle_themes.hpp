#pragma once

#include "analysis/tactic.hpp"
#include "endings/probe.hpp"
#include "puzzles/puzzle.hpp"

namespace ferz {

/// Of a solution that mates or wins material. Empty if it shows nothing that has a name.
PuzzleThemes winning_themes(const PuzzleLine& puzzle);

/// Of a solution that only holds. Empty if the opponent's move made no threat that can be shown.
PuzzleThemes defending_themes(const PuzzleLine& puzzle);

/// Of a solution that wins or draws an ending which the probe knows, by where the solution ends.
PuzzleThemes ending_themes(const EndingProbe& probe, const PuzzleLine& puzzle, bool is_defence);

/// The puzzles that train a player out of a kind of mistake, if there are any.
std::optional<PuzzleTheme> puzzles_for(Theme mistake);

}  // namespace ferz
