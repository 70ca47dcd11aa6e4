#pragma once

#include "analysis/game_review.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// White's winning chances over a game, with a dot at each mistake and a line after `current`
/// plies. Returns the number of plies at the point where the pointer is held down.
std::optional<std::size_t> draw_chances_graph(Widgets& ui, const GameReview& review,
                                              std::optional<std::size_t> current);

}  // namespace ferz
