#pragma once

#include "app/learn/learn_tab.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// What has been won and on which days, and then both ratings over time, strong and weak themes,
/// the commonest mistake and the score at each level.
void draw_progress_page(Widgets& ui, LearnTab& models);

/// On the Play page: what the finished game did to the rating.
void draw_rating_change(Widgets& ui, const Rater& rater, const LiveGame& game,
                        const Settings& settings);

}  // namespace ferz
