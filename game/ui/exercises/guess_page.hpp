#pragma once

#include "app/learn/glossary_lookup.hpp"
#include "app/learn/guess_session.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_guess_page(Widgets& ui, GuessSession& session, GlossaryLookup& glossary);

/// A row that opens the game, with the player's best score in it.
void draw_classic_row(Widgets& ui, GuessSession& session, const Classic& classic);

void draw_classics_page(Widgets& ui, GuessSession& session);

}  // namespace ferz
