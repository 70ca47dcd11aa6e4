#pragma once

#include "app/coach/key_moments.hpp"
#include "app/learn/dictionary.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void draw_key_moment_page(Widgets& ui, Navigator& navigator, KeyMoments& moments,
                          Dictionary& dictionary, BoardTheme theme);

}  // namespace ferz
