#pragma once

#include "app/actions.hpp"
#include "app/coach/review_session.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "app/learn/lesson_session.hpp"
#include "app/play/play_session.hpp"
#include "app/repertoire/repertoire_shelf.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// What the story of a game refers to.
struct StoryModels {
    LessonSession& lesson;
    GlossaryLookup& glossary;
    const RepertoireShelf& repertoire;
    PlaySession& play;
};

void draw_review_page(Widgets& ui, ReviewSession& session, const StoryModels& models,
                      const Actions& actions);

}  // namespace ferz
