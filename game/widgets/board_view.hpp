#pragma once

#include "board/animation.hpp"
#include "board/gestures.hpp"
#include "board/layout.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Draws one frame of the board.
struct BoardView {
    Widgets& ui;
    BoardPalette colors;
    BoardGeometry geometry;
    const BoardScene& scene;
    const Gestures& hand;
    bool shows_targets;

    void draw(const std::vector<PlacedPiece>& pieces) const;
    /// Apart from the rest, because it passes over the panel.
    void draw_carried_piece() const;

private:
    void draw_piece(Rect box, Piece piece, float opacity = 1) const;
    void fill(Square square, Rgba color) const;
    void frame(Square square, Rgba color, float share) const;
    void highlight(Square square, Rgba color, Rgba frame_color) const;
    void draw_squares() const;
    void draw_coordinates() const;
    void draw_highlights() const;
    void draw_check(Square king) const;
    void draw_targets() const;
    void draw_promotion_picker() const;
};

/// Fills and stars lie under the pieces; arrows, circles and crosses over them.
enum class MarkLayer { Under, Over };
void draw_marks(const std::vector<Mark>& marks, MarkLayer layer, const BoardGeometry& geometry,
                const BoardPalette& colors);

/// The players' strips and the evaluation bar.
void draw_board_surround(Widgets& ui, const Layout& layout, const BoardScene& scene);

}  // namespace ferz
