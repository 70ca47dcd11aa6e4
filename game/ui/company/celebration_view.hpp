#pragma once

#include <string>

#include "app/celebration.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// The picture that stands for a feat: a cup, a star, a book or a sun.
std::string emblem_of(Feat feat);

/// Over the board, or the page where there is none. With reduced motion the emblem stands still.
void draw_celebration(Widgets& ui, const Celebration& celebration, Rect board, bool reduced_motion);

}  // namespace ferz
