// What a finger needs of the controls.

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "widgets/widgets.hpp"

namespace ferz {

void Widgets::fit(const Layout& layout, float pixels_per_point) {
    layout_ = layout;
    finger_ = std::min(px(finger_size), std::round(finger_size * pixels_per_point));
    ImGui::GetStyle().FramePadding.y = is_compact() ? std::ceil(12 * scale_) : px(8);
}

float Widgets::target(float units) const {
    return px(is_compact() ? std::max(units, finger_size) : units);
}

Point Widgets::aim(Point at) const {
    Point aimed = at;
    float least = finger_;
    for (const Target& control : targets_) {
        const Rect& box = control.rect;
        if (box.contains(at)) {
            return at;
        }
        const Point reach{std::max(box.width, finger_) / 2, std::max(box.height, finger_) / 2};
        if (box.width < 2 || box.height < 2 || std::abs(at.x - box.centre().x) > reach.x ||
            std::abs(at.y - box.centre().y) > reach.y) {
            continue;
        }
        const Point nearest{std::clamp(at.x, box.x + 1, box.right() - 1),
                            std::clamp(at.y, box.y + 1, box.bottom() - 1)};
        if (const float distance = std::hypot(nearest.x - at.x, nearest.y - at.y);
            distance < least) {
            least = distance;
            aimed = nearest;
        }
    }
    return aimed;
}

bool Widgets::is_dragged_at(Point at) const {
    return std::ranges::any_of(targets_, [at](const Target& control) {
        return control.is_dragged && control.rect.contains(at);
    });
}

void Widgets::swipe(Point at, float distance) {
    swipe_at_ = at;
    swipe_distance_ += distance;
}

void Widgets::follow_swipe() {
    const ImVec2 corner = ImGui::GetWindowPos();
    const Rect area{corner.x, corner.y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()};
    const float from = ImGui::GetScrollY();
    const float to = std::clamp(from + std::round(swipe_distance_), 0.0F, ImGui::GetScrollMaxY());
    if (swipe_distance_ != 0 && to != from && area.contains(swipe_at_)) {
        ImGui::SetScrollY(to);
        swipe_distance_ = 0;
        is_stale_ = true;
    }
}

}  // namespace ferz
