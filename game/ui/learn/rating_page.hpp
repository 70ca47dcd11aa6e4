#pragma once

#include "app/play/rater.hpp"
#include "app/play/rivals.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// A row that leads to the page.
void draw_progress_entry(Widgets& ui, Navigator& navigator, const PlayerRating& rating,
                         const Ladder& ladder);
/// The rating, how sure it is, and its chart.
void draw_rating_progress(Widgets& ui, const PlayerRating& rating);
/// On the Play page: what the finished game did to the rating.
void draw_rating_change(Widgets& ui, const Rater& rater, const LiveGame& game,
                        const Settings& settings);

/// The player's rating, and the score against each character and level.
void draw_rating_page(Widgets& ui, Navigator& navigator, const PlayerRating& rating,
                      Rivals& rivals);

}  // namespace ferz
