#pragma once

#include <optional>

#include "app/games/game_list.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_game_search(Widgets& ui, GameList& list);

/// For a scrolling area. Returns the row that was pressed.
std::optional<std::size_t> draw_game_rows(Widgets& ui, const GameList& list);

}  // namespace ferz
