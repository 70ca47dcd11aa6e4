#pragma once

#include "app/analysis/repertoire_shelf.hpp"
#include "app/learn/lesson_session.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/learn/puzzle_shelf.hpp"
#include "play/ladder.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The Learn tab: the lessons, and what else there is to practise.
void draw_learn_page(Widgets& ui, Navigator& navigator, School& school, LessonSession& lesson,
                     PuzzleShelf& puzzles, const MistakePractice& mistakes,
                     const RepertoireShelf& repertoire, const PlayerRating& rating,
                     const Ladder& ladder);

/// On the Play page of a first start.
void draw_lesson_invitation(Widgets& ui, const LiveGame& game, const School& school,
                            LessonSession& lesson);

}  // namespace ferz
