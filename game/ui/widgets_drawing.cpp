// Style, measurement and the strokes that every control is made of.

#include <array>
#include <cmath>

#include "platform/sprites.hpp"
#include "ui/widgets.hpp"

namespace ferz {
namespace {

void draw_sprite(Point at, SDL_Surface* sprite, Rgba tint) {
    if (sprite == nullptr) {
        return;
    }
    const ImVec2 low(std::round(at.x), std::round(at.y));
    const ImVec2 high(low.x + static_cast<float>(sprite->w), low.y + static_cast<float>(sprite->h));
    ImGui::GetWindowDrawList()->AddImage(texture_of(sprite), low, high, {0, 0}, {1, 1}, tint);
}

}  // namespace

void Widgets::restyle(const Palette& palette, float scale) {
    palette_ = palette;
    scale_ = scale;
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = style.ChildBorderSize = style.PopupBorderSize = 0;
    style.ItemSpacing = {px(8), px(8)};
    style.FramePadding = {px(12), px(8)};
    style.FrameRounding = style.PopupRounding = style.ScrollbarRounding = px(8);
    style.ScrollbarSize = px(9);
    style.GrabMinSize = px(32);
    style.AntiAliasedLinesUseTex = false;
    const auto set = [&style](ImGuiCol slot, Rgba color) {
        style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(color);
    };
    set(ImGuiCol_Text, palette.text);
    set(ImGuiCol_TextDisabled, palette.muted);
    set(ImGuiCol_TextSelectedBg, faded(palette.accent, 0.35F));
    set(ImGuiCol_FrameBg, palette.background);
    set(ImGuiCol_PopupBg, palette.background);
    set(ImGuiCol_ScrollbarBg, 0);
    set(ImGuiCol_ScrollbarGrab, palette.line);
    set(ImGuiCol_ScrollbarGrabHovered, palette.muted);
    set(ImGuiCol_ScrollbarGrabActive, palette.muted);
    set(ImGuiCol_NavHighlight, palette.accent);
}

Rgba Widgets::color(Tone tone) const {
    const std::array colors{palette_.text, palette_.muted,   palette_.accent,
                            palette_.good, palette_.warning, palette_.danger};
    return colors.at(static_cast<std::size_t>(tone));
}

float Widgets::px(float units) const {
    return std::round(units * scale_);
}

float Widgets::width() const {
    return ImGui::GetContentRegionAvail().x - right_inset_;
}

float Widgets::height_left() {
    return ImGui::GetContentRegionAvail().y;
}

Widgets::Hit Widgets::hit(std::string_view id, float width, float height) {
    const Point at = next_place();
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(id)));
    Hit result{{at.x, at.y, width, height}, hit_area("hit", {width, height})};
    ImGui::PopID();
    result.hovered = ImGui::IsItemHovered();
    if (ImGui::GetIO().NavVisible && ImGui::IsItemFocused() && ImGui::IsItemVisible()) {
        const Rect ring = result.rect.shrunk(-px(3));
        ImGui::GetForegroundDrawList()->AddRect({ring.x, ring.y}, {ring.right(), ring.bottom()},
                                                palette_.text, px(10), 0, px(2));
    }
    return result;
}

Point Widgets::measure(std::string_view text, Font font, float wrap_width) const {
    if (text.empty()) {
        return {0, imgui_.font_size(font)};
    }
    const ImVec2 size = imgui_.font(font)->CalcTextSizeA(
        imgui_.font_size(font), FLT_MAX, wrap_width, text.data(), text.data() + text.size());
    return {std::ceil(size.x), size.y};
}

std::string Widgets::shortened(std::string_view text, Font font, float width) const {
    text = text.substr(0, text.find('\n'));
    if (text.empty() || measure(text, font).x <= width) {
        return std::string(text);
    }
    const char* end = nullptr;
    imgui_.font(font)->CalcTextSizeA(imgui_.font_size(font), width - measure("…", font).x, 0,
                                     text.data(), text.data() + text.size(), &end);
    return std::string(text.data(), end) + "…";
}

void Widgets::draw_text(Point at, std::string_view text, Font font, Rgba color, float wrap_width) {
    if (!text.empty()) {
        ImGui::GetWindowDrawList()->AddText(imgui_.font(font), imgui_.font_size(font),
                                            {std::round(at.x), std::round(at.y)}, color,
                                            text.data(), text.data() + text.size(), wrap_width);
    }
}

void Widgets::draw_centred(Rect box, std::string_view text, Font font, Rgba color) {
    const std::string fitting = shortened(text, font, box.width);
    const Point size = measure(fitting, font);
    draw_text({box.centre().x - size.x / 2, box.centre().y - size.y / 2 - 0.25F}, fitting, font,
              color);
}

void Widgets::draw_box(Rect box, Rgba color, float radius_units) const {
    ImGui::GetWindowDrawList()->AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, color,
                                              px(radius_units));
}

void Widgets::draw_frame(Rect box, Rgba color, float radius_units) const {
    const Rect line = box.shrunk(px(2) / 2 - 0.5F);
    ImGui::GetWindowDrawList()->AddRect({line.x, line.y}, {line.right(), line.bottom()}, color,
                                        px(radius_units), 0, px(2));
}

void Widgets::draw_icon(Point centre, std::string_view name, Rgba color, float size_units) {
    const Rect box = square_around(centre, px(size_units));
    const std::string path = "ui/" + std::string(name) + ".svg";
    draw_sprite({box.x, box.y}, sprites_.picture(path, static_cast<int>(box.width)), color);
}

void Widgets::draw_piece(Rect box, Piece piece, float opacity) {
    constexpr std::array names{"pawn", "knight", "bishop", "rook", "queen", "king"};
    const std::string path =
        std::string(color_of(piece) == White ? "pieces/white_" : "pieces/black_") +
        names.at(type_of(piece)) + ".svg";
    draw_sprite({box.x, box.y}, sprites_.picture(path, static_cast<int>(box.width)),
                faded(untinted, opacity));
}

void Widgets::draw_letter(Point at, char symbol, float size, Rgba color) {
    draw_sprite(at, sprites_.letter(symbol, static_cast<int>(size)), color);
}

}  // namespace ferz
