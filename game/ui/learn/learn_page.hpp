#pragma once

#include "app/learn/learn_tab.hpp"
#include "app/repertoire/repertoire_shelf.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The Learn tab: the day's plan, the course, and what else there is to practise.
void draw_learn_page(Widgets& ui, LearnTab& models, RepertoireShelf& repertoire,
                     Screen& exercise_room);

/// On the Play page: the rules at a first start, and later the day's plan.
void draw_lesson_invitation(Widgets& ui, const LiveGame& game, LearnTab& models);

}  // namespace ferz
