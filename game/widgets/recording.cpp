// A frame, and the record of the controls in it.

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "platform/imgui_adapter.hpp"
#include "widgets/widgets.hpp"

namespace ferz {
namespace {

/// The part of it that the present scrolling area shows.
Rect part_in_sight(Rect box) {
    const ImVec2 low = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 high = ImGui::GetWindowDrawList()->GetClipRectMax();
    const Point corner{std::max(box.x, low.x), std::max(box.y, low.y)};
    return {corner.x, corner.y, std::max(0.0F, std::min(box.right(), high.x) - corner.x),
            std::max(0.0F, std::min(box.bottom(), high.y) - corner.y)};
}

}  // namespace

void Widgets::frame(Rect window, const BoardGeometry& board, const Content& content) {
    board_ = board;
    controls_.clear();
    flaws_.clear();
    label_uses_.clear();
    targets_.clear();
    title_in_bar_ = std::exchange(title_, {});
    is_stale_ = false;
    frames_to_caret_ = std::max(0, frames_to_caret_ - 1);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({window.width, window.height});
    ImGui::Begin("window", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    draw_box(window, palette_.background, 0);
    if (is_compact()) {
        draw_box(layout_.bar, palette_.panel, 0);
        draw_box(layout_.panel, palette_.panel, 0);
    }
    content();
    ImGui::End();
    wanted_in_sight_.reset();
    swipe_distance_ = 0;
    if (reading_) {
        reading_ = {reading_->control};
    }
}

int Widgets::id_for(std::string_view label) {
    const std::size_t key = std::hash<std::string_view>{}(label) + ImGui::GetID("");
    return static_cast<int>(key + static_cast<std::size_t>(label_uses_[key]++));
}

Widgets::Reading Widgets::asked_of_next() const {
    return reading_ && reading_->control == controls_.size() ? *reading_ : Reading{};
}

void Widgets::draw_focus_ring(Rect box) const {
    const Rect ring = box.shrunk(-px(3));
    ImGui::GetForegroundDrawList()->AddRect({ring.x, ring.y}, {ring.right(), ring.bottom()},
                                            palette_.text, px(10), 0, px(2));
}

void Widgets::record(Control control) {
    if (!is_recording_) {
        return;
    }
    if (control.label.empty()) {
        note_flaw("no label", role_name(control.role));
    }
    if (wanted_in_sight_ == controls_.size()) {
        scroll_into_sight({control.rect.x, control.rect.y},
                          {control.rect.right(), control.rect.bottom()});
    }
    if (reading_ && reading_->control == controls_.size()) {
        draw_focus_ring(control.rect);
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    control.view = part_in_sight({0, 0, window.x, window.y});
    controls_.push_back(std::move(control));
}

void Widgets::record_text(std::string_view text, Rect box) {
    if (is_recording_ && !text.empty()) {
        record({.role = speaker_.empty() ? Role::Text : Role::Speech,
                .label = std::string(text),
                .detail = std::string(speaker_),
                .rect = box});
    }
}

void Widgets::spoken_by(std::string_view speaker, const Content& content) {
    speaker_ = speaker;
    content();
    speaker_ = {};
}

void Widgets::note_flaw(std::string_view kind, std::string_view text) {
    if (is_recording_) {
        flaws_.push_back(fmt::format("{}: {}", kind, text));
    }
}

Widgets::Hit Widgets::hit(Control control, float width, float height) {
    const Rect box{next_place().x, next_place().y, width, std::max(height, target(0))};
    if (is_compact() && (width < finger_ || box.overlaps(last_hit_.shrunk(1)))) {
        note_flaw("too small for a finger", control.label);
    }
    last_hit_ = box;
    Hit result = take_hit(std::move(control), box);
    result.rect = {box.x, box.y + std::floor((box.height - height) / 2), width, height};
    return result;
}

Widgets::Hit Widgets::hit_word(Control control, Rect box) {
    place_next_at({box.x, box.y});
    return take_hit(std::move(control), box);
}

Widgets::Hit Widgets::take_hit(Control control, Rect box) {
    targets_.push_back({part_in_sight(box)});
    ImGui::PushID(id_for(control.label));
    const bool is_pressed = hit_area("hit", {box.width, box.height}) || asked_of_next().presses;
    Hit result{box, is_pressed && control.enabled};
    ImGui::PopID();
    result.hovered = ImGui::IsItemHovered();
    result.held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    result.released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    result.right_pressed = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    if (ImGui::GetIO().NavVisible && ImGui::IsItemFocused() && ImGui::IsItemVisible()) {
        draw_focus_ring(result.rect);
    }
    control.rect = result.rect;
    record(std::move(control));
    return result;
}

Rect Widgets::space(float width, float height, std::string_view label) {
    const Rect box{next_place().x, next_place().y, width, height};
    ImGui::Dummy({width, height});
    record_text(label, box);
    return box;
}

bool Widgets::is_in_sight(Rect box) const {
    return is_recording_ || is_on_screen(box);
}

bool Widgets::is_on_screen(Rect box) {
    return ImGui::IsRectVisible({box.x, box.y}, {box.right(), box.bottom()});
}

std::unordered_map<std::uint32_t, float>& Widgets::heights_for(const std::array<double, 4>& key) {
    if (std::exchange(heights_key_, key) != key) {
        heights_.clear();
    }
    return heights_;
}

}  // namespace ferz
