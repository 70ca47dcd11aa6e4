#pragma once

#include <imgui.h>

#include "board/rect.hpp"

namespace ferz {

inline ImVec2 to_imgui(Point point) {
    return {point.x, point.y};
}

}  // namespace ferz
