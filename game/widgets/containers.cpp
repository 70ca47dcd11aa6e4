// Text, and the containers that hold other controls.

#include <algorithm>
#include <cmath>

#include "platform/imgui_adapter.hpp"
#include "widgets/imgui_points.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

void Widgets::heading(std::string_view text) {
    this->text(text, Tone::Normal, Font::Heading);
}

void Widgets::text(std::string_view text, Tone tone, Font font) {
    draw_text(next_place(), text, font, color(tone), width());
    space(width(), measure(text, font, width()).y, text);
}

void Widgets::caption(std::string_view text) {
    this->text(text, Tone::Muted, Font::Small);
}

void Widgets::section(std::string_view title) {
    if (ImGui::GetCursorPosY() > 0) {
        gap(8);
    }
    text(title, Tone::Muted, Font::Bold);
}

void Widgets::back_heading(std::string_view title) {
    if (is_compact()) {
        title_ = title;
    } else {
        draw_back_heading(title);
    }
}

void Widgets::top_bar(const Content& tabs) {
    title_in_bar_.empty() ? tabs() : draw_back_heading(title_in_bar_);
}

void Widgets::draw_back_heading(std::string_view title) {
    const float side = target(32);
    const float room = width() - side - px(8);
    const Hit back = hit({Role::Button, language_.tr("Back")}, side, side);
    draw_box(square_around(back.rect.centre(), px(32)),
             back.hovered ? palette_.line : palette_.control);
    draw_icon(back.rect.centre(), "previous", palette_.text);
    ImGui::SameLine();
    // The bar does not grow, but it holds two lines of smaller letters.
    const Font font =
        is_compact() && measure(title, Font::Heading).x > room ? Font::Bold : Font::Heading;
    const float lines = measure(title, font, room).y;
    const float height = is_compact() ? side : lines + px(8);
    if (lines > height) {
        note_flaw("clipped", title);
    }
    draw_text({next_place().x, back.rect.y + (height - lines) / 2}, title, font, palette_.text,
              room);
    space(room, height, title);
    is_back_pressed_ = back.pressed;
}

void Widgets::gap(float units) const {
    ImGui::Dummy({0, std::max(0.0F, px(units) - px(8))});
}

void Widgets::progress(std::string_view label, float fraction) {
    const Point at = next_place();
    const Rect track{at.x, at.y, width(), px(8)};
    const float done = std::lerp(track.height, track.width, std::clamp(fraction, 0.0F, 1.0F));
    draw_box(track, palette_.line, 4);
    if (fraction > 0) {
        draw_box({at.x, at.y, std::round(done), track.height}, palette_.accent, 4);
    }
    ImGui::Dummy({track.width, track.height});
    const auto percent = static_cast<int>(std::lround(100 * fraction));
    record({.role = Role::Progress, .label = std::string(label), .value = percent, .rect = track});
}

void Widgets::card(Tone tone, const Content& content) {
    const float padding = px(12);
    const Point at = next_place();
    const float full_width = width();
    // The box is drawn last, when its height is known, but lies underneath.
    ImDrawListSplitter layers;
    ImDrawList* list = ImGui::GetWindowDrawList();
    layers.Split(list, 2);
    layers.SetCurrentChannel(list, 1);
    ImGui::SetCursorScreenPos({at.x + padding, at.y + padding});
    ImGui::BeginGroup();
    right_inset_ += padding;
    in_card_ = true;
    content();
    in_card_ = false;
    right_inset_ -= padding;
    ImGui::EndGroup();
    const Rect box{at.x, at.y, full_width, ImGui::GetItemRectMax().y + padding - at.y};
    layers.SetCurrentChannel(list, 0);
    const bool plain = tone == Tone::Normal || tone == Tone::Muted;
    draw_box(box, plain ? palette_.control : mixed(palette_.panel, color(tone), 0.13F));
    layers.Merge(list);
    ImGui::SetCursorScreenPos(to_imgui(at));
    ImGui::Dummy({box.width, box.height});
}

void Widgets::region(std::string_view id, Point size, const Content& content) {
    // A scroll bar goes in the panel's margin, so that content keeps its width when one appears.
    begin_flat_child(std::string(id).c_str(), {size.x + px(13), size.y});
    const float outer_inset = right_inset_;
    right_inset_ = ImGui::GetContentRegionAvail().x - size.x;
    last_hit_ = {};
    content();
    last_hit_ = {};
    follow_swipe();
    right_inset_ = outer_inset;
    ImGui::EndChild();
}

void Widgets::scroll(std::string_view id, float reserved, const Content& content) {
    if (is_fitting_body_) {
        content();
        return;
    }
    const float least = px(is_under_board() ? 3 * finger_size : 24);
    region(id, {width(), std::max(least, height_left() - reserved)}, content);
}

void Widgets::scroll_with_footer(std::string_view id, const Content& body, const Content& footer,
                                 const Content& rest) {
    // The footer's height is the last frame's; the shell runs frames until the picture settles.
    const ImGuiID key = ImGui::GetID(id.data(), id.data() + id.size());
    const float footer_height = ImGui::GetStateStorage()->GetFloat(key);
    if (is_under_board()) {
        const float room = height_left();
        fit_body(id, room - (2 * footer_height <= room ? footer_height : px(finger_size + 8)),
                 body);
    } else {
        scroll(id, footer_height, [&] {
            body();
            if (rest) {
                rest();
            }
        });
    }
    const float top = next_place().y;
    footer();
    ImGui::GetStateStorage()->SetFloat(key, next_place().y - top);
    is_stale_ = is_stale_ || next_place().y - top != footer_height;
    if (rest && is_under_board()) {
        rest();
    }
}

/// An area as high as `body`, up to `most` pixels.
void Widgets::fit_body(std::string_view id, float most, const Content& body) {
    const ImGuiID key = ImGui::GetID((std::string(id) + " body").c_str());
    const float before = ImGui::GetStateStorage()->GetFloat(key);
    float needed = 0;
    region(id, {width(), std::clamp(before, 1.0F, std::max(most, px(64)))}, [&] {
        const float top = next_place().y;
        is_fitting_body_ = true;
        body();
        is_fitting_body_ = false;
        needed = next_place().y - top - px(8);
        // New words are read from their beginning.
        if (needed != before && !ImGui::IsAnyMouseDown()) {
            ImGui::SetScrollY(0);
        }
    });
    // A new card must not appear where the page has been scrolled away from.
    if (needed > before + px(finger_size)) {
        ImGui::SetScrollY(0);
    }
    ImGui::GetStateStorage()->SetFloat(key, needed);
    is_stale_ = is_stale_ || needed != before;
}

void Widgets::follow(int subject, float offset) {
    ImGuiStorage& last = *ImGui::GetStateStorage();
    const ImGuiID subject_key = ImGui::GetID("subject");
    const ImGuiID range_key = ImGui::GetID("range");
    // The scrolling range lags a frame behind new content, so follow again when it changes.
    const bool has_changed = last.GetInt(subject_key, -1) != subject ||
                             last.GetFloat(range_key) != ImGui::GetScrollMaxY();
    // What has just been pressed here stays under the pointer.
    if (has_changed &&
        !(ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left))) {
        ImGui::SetScrollY(std::max(0.0F, offset - ImGui::GetWindowHeight() / 2));
    }
    last.SetInt(subject_key, subject);
    last.SetFloat(range_key, ImGui::GetScrollMaxY());
}

void Widgets::open_at_top() {
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetScrollY(0);
    }
}

void Widgets::spaced(float units, const Content& content) const {
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(units), px(units)});
    content();
    ImGui::PopStyleVar();
    ImGui::EndGroup();
}

void Widgets::turned(bool is_turned, Rect box, const Content& content) {
    ImVector<ImDrawVert>& vertices = ImGui::GetWindowDrawList()->VtxBuffer;
    const int first = vertices.size();
    content();
    const ImVec2 sum(std::round(box.x + box.right()), std::round(box.y + box.bottom()));
    for (int index = first; is_turned && index < vertices.size(); ++index) {
        ImVec2& at = vertices[index].pos;
        at = {sum.x - at.x, sum.y - at.y};
    }
}

void Widgets::on_top(const Content& content) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("top", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
    content();
    ImGui::End();
}

void Widgets::tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        return;
    }
    const float wrap = px(280);
    const Point size = measure(text, Font::Small, wrap);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    Rect box{0, low.y - size.y - px(16), size.x + px(16), size.y + px(12)};
    box.x = std::round(std::max(px(4), std::min((low.x + high.x - box.width) / 2,
                                                ImGui::GetIO().DisplaySize.x - box.width - px(4))));
    box.y = box.y < 0 ? high.y + px(4) : box.y;
    on_top([&] {
        draw_box(box, palette_.text, 6);
        draw_text({box.x + px(8), box.y + px(6)}, text, Font::Small, palette_.panel, wrap);
    });
}

}  // namespace ferz
