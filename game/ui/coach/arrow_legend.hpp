#pragma once

#include <vector>

#include "notation/annotations.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// What the colours of these marks mean.
void draw_arrow_legend(Widgets& ui, const std::vector<CommentMark>& marks, BoardTheme theme);

void draw_legend_line(Widgets& ui, Rgba hue, std::string_view meaning);

}  // namespace ferz
