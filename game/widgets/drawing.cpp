// Style, places and the strokes that every control is made of.

#include <array>
#include <cmath>

#include "platform/imgui_adapter.hpp"
#include "platform/sprites.hpp"
#include "widgets/imgui_points.hpp"
#include "widgets/widgets.hpp"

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

void Widgets::restyle(const Palette& palette, float scale, const Language& language,
                      PieceSet pieces) {
    pieces_ = pieces;
    language_ = language;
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

Point Widgets::next_place() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    return {at.x, at.y};
}

void Widgets::place_next_at(Point at) {
    ImGui::SetCursorScreenPos(to_imgui(at));
}

void Widgets::same_line(float gap) {
    ImGui::SameLine(0, gap);
}

Point Widgets::pointer() {
    return {ImGui::GetMousePos().x, ImGui::GetMousePos().y};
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

void Widgets::draw_checks(Rect box, Rgba light, Rgba dark) const {
    const Point middle{std::round(box.centre().x), std::round(box.centre().y)};
    ImDrawList* list = ImGui::GetWindowDrawList();
    draw_box(box, light, 5);
    list->AddRectFilled({middle.x, box.y}, {box.right(), middle.y}, dark, px(5),
                        ImDrawFlags_RoundCornersTopRight);
    list->AddRectFilled({box.x, middle.y}, {middle.x, box.bottom()}, dark, px(5),
                        ImDrawFlags_RoundCornersBottomLeft);
}

void Widgets::draw_line(Point from, Point to, Rgba color, float thickness_units) const {
    ImGui::GetWindowDrawList()->AddLine(to_imgui(from), to_imgui(to), color, px(thickness_units));
}

void Widgets::draw_disc(Point centre, float radius_units, Rgba color) const {
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(centre), radius_units * scale_, color);
}

void Widgets::draw_ring(Point centre, float radius_units, Rgba color, float thickness_units) const {
    ImGui::GetWindowDrawList()->AddCircle(to_imgui(centre), radius_units * scale_, color, 32,
                                          px(thickness_units));
}

void Widgets::draw_picture(Rect box, std::string_view asset_path, float opacity) {
    if (!draws_pictures_) {
        return;
    }
    draw_sprite({box.x, box.y}, sprites_.picture(asset_path, static_cast<int>(box.width)),
                faded(untinted, opacity));
}

void Widgets::draw_icon(Point centre, std::string_view name, Rgba color, float size_units) {
    if (!draws_pictures_) {
        return;
    }
    const Rect box = square_around(centre, px(size_units));
    const std::string path = "ui/" + std::string(name) + ".svg";
    draw_sprite({box.x, box.y}, sprites_.picture(path, static_cast<int>(box.width)), color);
}

void Widgets::draw_piece(Rect box, Piece piece, float opacity) {
    draw_piece_of(pieces_, box, piece, opacity);
}

void Widgets::draw_piece_of(PieceSet set, Rect box, Piece piece, float opacity) {
    constexpr std::array folders{"pieces/", "pieces/flat/", "pieces/bold/"};
    constexpr std::array names{"pawn", "knight", "bishop", "rook", "queen", "king"};
    const std::string path = std::string(folders.at(static_cast<std::size_t>(set))) +
                             (color_of(piece) == White ? "white_" : "black_") +
                             names.at(type_of(piece)) + ".svg";
    draw_picture(box, path, opacity);
}

void Widgets::draw_letter(Point at, char symbol, float size, Rgba color) {
    draw_sprite(at, sprites_.letter(symbol, static_cast<int>(size)), color);
}

}  // namespace ferz
