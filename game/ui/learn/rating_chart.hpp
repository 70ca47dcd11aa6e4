#pragma once

#include "coach/puzzle_book.hpp"
#include "opponent/player_rating.hpp"
#include "text/language.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The rating after each game, as a line. Pointing at a game tells of it.
void draw_rating_chart(Widgets& ui, const PlayerRating& rating);
/// The same for puzzles.
void draw_rating_chart(Widgets& ui, const PuzzleBook& book);

/// A bar of wins, draws and losses for each level that has been played.
void draw_level_scores(Widgets& ui, const PlayerRating& rating);

}  // namespace ferz
