#pragma once

#include "app/coach/show_me.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_show_me_page(Widgets& ui, ShowMe& show, GlossaryLookup& glossary);

}  // namespace ferz
