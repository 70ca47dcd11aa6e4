#pragma once

#include "app/games/game_import.hpp"
#include "app/games/library_browser.hpp"
#include "app/games/review_all.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

struct LibraryModels {
    Navigator& navigator;
    LibraryBrowser& library;
    GameImport& importer;
    ReviewAll& review_all;
};

/// The button that has the games reviewed, and the progress of that. Nothing once all are.
void draw_review_all(Widgets& ui, ReviewAll& review, ButtonKind kind);

/// The list of the player's games, with all that can be done to them.
void draw_library_page(Widgets& ui, const LibraryModels& models);

}  // namespace ferz
