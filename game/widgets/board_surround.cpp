#include <algorithm>

#include "widgets/board_view.hpp"
#include "widgets/imgui_points.hpp"

namespace ferz {
namespace {

/// Returns the width that it took.
float draw_clock(Widgets& ui, Rect strip, const Nameplate& plate) {
    if (!plate.clock) {
        return 0;
    }
    // Every digit gets the same cell, so that the time does not tremble.
    const std::string text = clock_text(*plate.clock);
    const auto cell = [&ui](char symbol) {
        return ui.measure(symbol == ':' || symbol == '.' ? ":" : "0", Font::Clock).x;
    };
    float text_width = 0;
    for (const char symbol : text) {
        text_width += cell(symbol);
    }
    const float width = std::max(ui.px(104), text_width + ui.px(24));
    const float height = std::min(ui.px(36), strip.height - ui.px(8));
    const Rect box{strip.right() - width, std::round(strip.centre().y - height / 2), width, height};
    ui.record_text(text, box);
    const Palette& palette = ui.palette();
    const Rgba strong = plate.clock_is_low ? palette.danger : palette.text;
    ui.draw_box(box, plate.clock_runs ? strong : palette.panel, 6);
    const Rgba idle = plate.clock_is_low ? palette.danger : palette.muted;
    float x = box.centre().x - text_width / 2;
    for (const char symbol : text) {
        ui.draw_centred({x - cell(symbol), box.y, 3 * cell(symbol), box.height}, {&symbol, 1},
                        Font::Clock, plate.clock_runs ? palette.background : idle);
        x += cell(symbol);
    }
    if (plate.delay == Millis{0}) {
        return width + ui.px(8);
    }
    const Rect beside{box.x - ui.px(32), box.y, ui.px(32), box.height};
    ui.draw_centred(beside,
                    std::to_string(std::chrono::ceil<std::chrono::seconds>(plate.delay).count()),
                    Font::Bold, palette.accent);
    return width + beside.width;
}

/// Right-aligned. Each kind stands apart, with its number, on a tray that its colour stands out
/// from. Returns the width that it took.
float draw_captures(Widgets& ui, Rect room, const Nameplate& plate, Color side) {
    const std::string lead = plate.lead > 0 ? "+" + std::to_string(plate.lead) : "";
    const float lead_width = lead.empty() ? 0 : ui.measure(lead, Font::Bold).x + ui.px(8);
    ui.draw_centred({room.right() - lead_width, room.y, lead_width, room.height}, lead, Font::Bold,
                    ui.palette().muted);
    if (plate.captured.empty()) {
        return lead_width;
    }
    const float size = ui.px(24);
    const float piece_width = ui.px(21);
    const float digit_width = ui.measure("0", Font::Small).x;
    const auto count_of = [&](PieceType type) { return std::ranges::count(plate.captured, type); };
    const auto width_of = [&](PieceType type) {
        return (count_of(type) > 0 ? piece_width : 0) + (count_of(type) > 1 ? digit_width : 0);
    };
    float width = ui.px(10);
    for (const PieceType type : piece_types) {
        width += width_of(type);
    }
    // In the narrowest strip, who is playing matters more.
    if (room.width - lead_width - width < ui.px(88)) {
        return lead_width;
    }
    const Rect tray{room.right() - lead_width - width, room.centre().y - ui.px(14), width,
                    ui.px(28)};
    ui.draw_box(tray, mixed(white_side, black_side, side == White ? 0.2F : 0.72F), 6);
    float x = tray.x + ui.px(3);
    for (const PieceType type : piece_types) {
        if (count_of(type) > 0) {
            ui.draw_piece({x, tray.y + ui.px(2), size, size}, make_piece(~side, type));
        }
        if (count_of(type) > 1) {
            ui.draw_text({x + piece_width, tray.y + ui.px(6)}, std::to_string(count_of(type)),
                         Font::Small, side == White ? black_side : white_side);
        }
        x += width_of(type);
    }
    return width + lead_width + ui.px(8);
}

/// In the colour of the side that stands better, so that it is not taken for a lead in material.
/// Returns the width that it took.
float draw_score(Widgets& ui, Rect room, const EvaluationBar& evaluation) {
    const bool white_leads = evaluation.white_share >= 0.5F;
    const Rect box{room.right() - ui.px(56), room.centre().y - ui.px(14), ui.px(56), ui.px(28)};
    ui.draw_box(box.shrunk(-1), ui.palette().line, 7);
    ui.draw_box(box, white_leads ? white_side : black_side, 6);
    ui.draw_centred(box, evaluation.text, Font::Bold, white_leads ? black_side : white_side);
    return box.width + ui.px(8);
}

void draw_nameplate(Widgets& ui, Rect strip, const BoardScene& scene, Color side) {
    if (strip.height == 0) {
        return;
    }
    const Nameplate& plate = scene.plates[side];
    strip.width -= draw_clock(ui, strip, plate);
    if (scene.evaluation && side != scene.bottom) {
        strip.width -= draw_score(ui, strip, *scene.evaluation);
    }
    if (plate.name.empty()) {
        return;
    }
    strip.width -= draw_captures(ui, strip, plate, side);

    const Palette& palette = ui.palette();
    const ImVec2 token(strip.x + ui.px(12), strip.centre().y);
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (plate.to_move) {
        list->AddCircle(token, ui.px(11.5F), palette.accent, 32, ui.px(2));
    }
    list->AddCircleFilled(token, ui.px(8), palette.muted, 32);
    list->AddCircleFilled(token, ui.px(7),
                          side == White ? white_side : mixed(black_side, shade, 0.5F), 32);

    Point at{strip.x + ui.px(32), strip.centre().y - ui.px(10)};
    // The face is in the panel too, so in a narrow strip it gives way to the name.
    if (!plate.portrait.empty() &&
        at.x + strip.height + ui.measure(plate.name, Font::Bold).x <= strip.right()) {
        const float face = strip.height - ui.px(8);
        ui.draw_picture({at.x, strip.y + ui.px(4), face, face}, plate.portrait);
        at.x += strip.height;
    }
    const std::string name = ui.shortened(plate.name, Font::Bold, strip.right() - at.x);
    ui.draw_text(at, name, Font::Bold, palette.text);
    ui.record_text(plate.detail.empty() ? plate.name : plate.name + " · " + plate.detail, strip);
    at.x += ui.measure(name, Font::Bold).x + ui.px(8);
    for (const std::string_view detail : {plate.detail, plate.short_detail}) {
        if (ui.measure(detail, Font::Body).x <= strip.right() - at.x) {
            ui.draw_text(at, detail, Font::Body, palette.muted);
            break;
        }
    }
}

void draw_evaluation_bar(Widgets& ui, Rect bar, const EvaluationBar& evaluation, Color bottom) {
    const float share = std::clamp(evaluation.white_share, 0.0F, 1.0F);
    if (bar.width > bar.height) {
        ui.draw_box(bar, black_side, 0);
        ui.draw_box({bar.x, bar.y, std::round(bar.width * share), bar.height}, white_side, 0);
        ui.draw_box({bar.centre().x - 1, bar.y, 2, bar.height}, mixed(white_side, black_side, 0.5F),
                    0);
        return;
    }
    const float white = std::round(bar.height * share);
    ui.draw_box(bar.shrunk(-1), ui.palette().line, 4);
    ui.draw_box(bar, black_side, 3);
    if (white > 0) {
        ui.draw_box({bar.x, bottom == White ? bar.bottom() - white : bar.y, bar.width, white},
                    white_side, 3);
    }
    ui.draw_box({bar.x, bar.centre().y - 1, bar.width, 2}, mixed(white_side, black_side, 0.5F), 0);
}

}  // namespace

void draw_board_surround(Widgets& ui, const Layout& layout, const BoardScene& scene) {
    if (scene.evaluation) {
        draw_evaluation_bar(ui, layout.evaluation_bar, *scene.evaluation, scene.bottom);
    }
    Widgets::turned(scene.faces_both_ways, layout.top_strip,
                    [&] { draw_nameplate(ui, layout.top_strip, scene, ~scene.bottom); });
    draw_nameplate(ui, layout.bottom_strip, scene, scene.bottom);
}

}  // namespace ferz
