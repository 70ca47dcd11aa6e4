#pragma once

#include "app/learn/learn_tab.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The stretch of the road round the player: the stage, the last stop and the next few.
void draw_path_nearby(Widgets& ui, LearnTab& models, const DayPlan& plan);

/// The whole road from afar, with a stop for each stage.
void draw_path_of_stages(Widgets& ui, LearnTab& models, const DayPlan& plan);

/// Every stop of one stage.
void draw_stage_page(Widgets& ui, LearnTab& models);

}  // namespace ferz
