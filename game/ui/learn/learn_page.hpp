#pragma once

#include "app/analysis/repertoire_shelf.hpp"
#include "app/learn/today.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

struct LearnModels {
    Today& today;
    School& school;
    const PuzzleSession& puzzles;
    const MistakePractice& mistakes;
    const RepertoireShelf& repertoire;
};

/// The Learn tab: the day's plan, the course, and what else there is to practise.
void draw_learn_page(Widgets& ui, Navigator& navigator, const LearnModels& models);

/// On the Play page of a first start.
void draw_lesson_invitation(Widgets& ui, const LiveGame& game, const School& school,
                            LessonSession& lesson);

}  // namespace ferz
