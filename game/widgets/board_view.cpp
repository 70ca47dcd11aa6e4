#include "widgets/board_view.hpp"

#include <algorithm>

#include "board/targets.hpp"
#include "notation/letters.hpp"
#include "widgets/imgui_points.hpp"

namespace ferz {
namespace {

constexpr float board_rounding = 6;

ImDrawFlags rounded_corners(Square as_seen) {
    switch (as_seen) {
        case A1:
            return ImDrawFlags_RoundCornersBottomLeft;
        case H1:
            return ImDrawFlags_RoundCornersBottomRight;
        case A8:
            return ImDrawFlags_RoundCornersTopLeft;
        case H8:
            return ImDrawFlags_RoundCornersTopRight;
        default:
            return ImDrawFlags_RoundCornersNone;
    }
}

}  // namespace

void BoardView::draw(const std::vector<PlacedPiece>& pieces) const {
    draw_squares();
    draw_highlights();
    draw_marks(scene.marks, MarkLayer::Under, geometry, colors);
    if (scene.shows_coordinates) {
        draw_coordinates();
    }
    const Square lifted = hand.promoting()    ? hand.promoting()->from
                          : hand.dragged_to() ? hand.selected()
                                              : NoSquare;
    for (const PlacedPiece& placed : pieces) {
        const bool ghost = lifted != NoSquare && placed.square == lifted;
        draw_piece(square_around(placed.centre, geometry.square_size()), placed.piece,
                   ghost ? 0.3F : placed.opacity);
    }
    draw_targets();
    draw_marks(scene.marks, MarkLayer::Over, geometry, colors);
    draw_marks(hand.drawings(), MarkLayer::Over, geometry, colors);
    draw_promotion_picker();
    if (hand.cursor() != NoSquare) {
        frame(hand.cursor(), untinted, 0.09F);
        frame(hand.cursor(), colors.blue, 0.06F);
    }
}

void BoardView::draw_carried_piece() const {
    if (const std::optional<Point> pointer = hand.dragged_to()) {
        draw_piece(square_around(*pointer, geometry.square_size()), scene.pieces[hand.selected()]);
    }
}

void BoardView::draw_piece(Rect box, Piece piece, float opacity) const {
    Widgets::turned(scene.faces_both_ways && color_of(piece) != scene.bottom, box,
                    [&] { ui.draw_piece(box, piece, opacity); });
}

void BoardView::fill(Square square, Rgba color) const {
    const Rect box = geometry.rect_of(square);
    ImGui::GetWindowDrawList()->AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, color,
                                              ui.px(board_rounding),
                                              rounded_corners(geometry.as_seen(square)));
}

void BoardView::frame(Square square, Rgba color, float share) const {
    const Rect box = geometry.rect_of(square);
    const float line = std::max(2.0F, std::round(box.width * share));
    const float between = box.height - 2 * line;
    ui.draw_box({box.x, box.y, box.width, line}, color, 0);
    ui.draw_box({box.x, box.bottom() - line, box.width, line}, color, 0);
    ui.draw_box({box.x, box.y + line, line, between}, color, 0);
    ui.draw_box({box.right() - line, box.y + line, line, between}, color, 0);
}

void BoardView::highlight(Square square, Rgba color, Rgba frame_color) const {
    fill(square, color);
    if (colors.framed_marks) {
        frame(square, frame_color, 0.04F);
    }
}

void BoardView::draw_squares() const {
    for (const Square square : Squares(all_squares)) {
        fill(square, contains(dark_squares, square) ? colors.dark : colors.light);
    }
}

void BoardView::draw_coordinates() const {
    const float size = std::round(
        std::clamp(ui.px(12), geometry.square_size() * 0.15F, geometry.square_size() * 0.24F));
    const auto ink = [this](Square square) {
        return contains(dark_squares, square) ? colors.ink_on_dark : colors.ink_on_light;
    };
    for (int index = 0; index < 8; ++index) {
        const Square on_left = geometry.as_seen(make_square(0, index));
        const Rect left = geometry.rect_of(on_left);
        ui.draw_letter({left.x + size * 0.25F, left.y + size * 0.12F}, rank_digit(rank_of(on_left)),
                       size, ink(on_left));
        const Square on_bottom = geometry.as_seen(make_square(index, 0));
        const Rect low = geometry.rect_of(on_bottom);
        ui.draw_letter({low.right() - size * 0.8F, low.bottom() - size * 1.3F},
                       file_letter(file_of(on_bottom)), size, ink(on_bottom));
    }
}

void BoardView::draw_highlights() const {
    if (scene.last_move && !scene.last_move.is_null()) {
        for (const Square square : {scene.last_move.from(), scene.last_move.destination()}) {
            highlight(square, colors.last_move, faded(shade, 0.55F));
        }
    }
    if (scene.premove) {
        for (const Square square : {scene.premove->from, scene.premove->to}) {
            fill(square, faded(colors.premove, 0.35F));
            frame(square, faded(colors.premove, 0.7F), 0.04F);
        }
    }
    if (hand.selected() != NoSquare) {
        const Rgba color = scene.handling == Handling::Premove ? colors.premove : colors.selection;
        highlight(hand.selected(), faded(color, 0.42F), color);
        if (shows_targets && hand.hovered() != NoSquare &&
            contains(targets_of(scene, hand.selected()), hand.hovered())) {
            fill(hand.hovered(), faded(color, 0.25F));
        }
    }
    if (scene.position && scene.position->in_check()) {
        draw_check(scene.position->king_square(scene.position->side_to_move()));
    }
}

void BoardView::draw_check(Square king) const {
    // Discs within discs add up to a glow.
    constexpr int discs = 12;
    const Rect box = geometry.rect_of(king);
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
    for (int disc = 0; disc < discs; ++disc) {
        const float radius = box.width * (0.66F - 0.032F * static_cast<float>(disc));
        list->AddCircleFilled(to_imgui(box.centre()), radius, faded(colors.red, 0.15F), 32);
    }
    list->PopClipRect();
    if (colors.framed_marks) {
        frame(king, colors.red, 0.07F);
    }
}

void BoardView::draw_targets() const {
    if (!shows_targets) {
        return;
    }
    const Rgba color =
        faded(scene.handling == Handling::Premove ? colors.premove : colors.selection,
              colors.framed_marks ? 0.75F : 0.5F);
    const float size = geometry.square_size();
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (const Square square : Squares(targets_of(scene, hand.selected()))) {
        const Point centre = geometry.centre_of(square);
        if (scene.pieces[square] == NoPiece) {
            list->AddCircleFilled(to_imgui(centre), size * 0.16F, color, 32);
            continue;
        }
        // Clockwise from the top left, as ImGui smooths only clockwise shapes.
        Point corner{-size / 2, -size / 2};
        Point along{size * 0.24F, 0};
        for (int turn = 0; turn < 4; ++turn) {
            const ImVec2 tip(centre.x + corner.x, centre.y + corner.y);
            list->AddTriangleFilled(tip, {tip.x + along.x, tip.y + along.y},
                                    {tip.x - along.y, tip.y + along.x}, color);
            corner = {-corner.y, corner.x};
            along = {-along.y, along.x};
        }
    }
}

void BoardView::draw_promotion_picker() const {
    if (!hand.promoting()) {
        return;
    }
    ui.draw_box(geometry.area, faded(shade, 0.5F), board_rounding);
    const Color side = color_of(scene.pieces[hand.promoting()->from]);
    for (const PromotionChoice& choice : hand.promotion_choices()) {
        const Rect box = geometry.rect_of(choice.square);
        const bool lit = hand.hovered() == choice.square;
        ui.draw_box(box.shrunk(ui.px(2)), lit ? palette_for(Appearance::Dark).accent : white_side,
                    10);
        draw_piece(box.shrunk(std::round(box.width * 0.07F)), make_piece(side, choice.type));
    }
}

}  // namespace ferz
