#pragma once

#include "app/actions.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "app/learn/puzzle_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The ways into the puzzles: mixed, against the clock, or by theme.
void draw_puzzles_page(Widgets& ui, PuzzleSession& session);

/// The puzzle that is on the board.
void draw_puzzle_page(Widgets& ui, PuzzleSession& session, GlossaryLookup& glossary,
                      const Actions& actions);

}  // namespace ferz
