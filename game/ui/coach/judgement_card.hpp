#pragma once

#include <string_view>

#include "app/coach/show_me.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Where a press in the coach's words leads.
struct CoachLinks {
    GlossaryLookup& glossary;
    ShowMe& show_me;
    ShowMe::Viewer viewer;
};

/// The coach's `text` on a judged move. Each move in it can be pressed, to see it on the board.
void draw_words_on(Widgets& ui, const CoachLinks& links, const Judgement& judgement,
                   std::string_view text, Font font = Font::Body);

/// The move with its verdict, and what it is for or why it fails. `more` draws the card's end.
void draw_judgement_card(Widgets& ui, const CoachLinks& links, const Judgement& judgement,
                         const Widgets::Content& more);

}  // namespace ferz
