#pragma once

#include "app/coach/outlook_session.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_outlook_page(Widgets& ui, OutlookSession& session, GlossaryLookup& glossary);

}  // namespace ferz
