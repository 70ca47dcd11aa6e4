#pragma once

#include "app/coach/key_moments.hpp"
#include "app/learn/glossary_lookup.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_key_moment_page(Widgets& ui, KeyMoments& moments, GlossaryLookup& glossary,
                          BoardTheme theme);

}  // namespace ferz
