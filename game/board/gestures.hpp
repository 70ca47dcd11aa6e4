#pragma once

#include "board/geometry.hpp"
#include "board/scene.hpp"

namespace ferz {

/// What a press or a release came to. Most come to nothing but a change in the selection.
struct Gesture {
    /// The square of a left press.
    Square pressed = NoSquare;
    /// Under Handling::Free, `to` is NoSquare for a drop off the board.
    std::optional<MoveAttempt> attempt = {};
    /// The piece was carried there by hand, so it need not glide.
    bool dropped = false;
    bool cancels_premove = false;
    /// An arrow or a circle, for a scene that keeps them.
    std::optional<Mark> drawn = {};
};

struct PromotionChoice {
    Square square;
    PieceType type;
};

/// The player's hand on the board: selecting, dragging, choosing a promotion and drawing arrows.
/// It changes no game; it only says what the player meant.
class Gestures {
public:
    /// Call it before input and before drawing. Whatever the new scene makes pointless is dropped.
    void show(const BoardScene& scene, BoardGeometry geometry, bool always_queen);

    Gesture press(Point point);
    void move_pointer(Point point);
    Gesture release(Point point);
    Gesture press_right(Point point, MarkColor color);
    Gesture release_right(Point point);

    /// Moves the keyboard's cursor as the board is seen, or shows it if it was hidden.
    void move_cursor(int right, int up);
    /// A click on the square under the cursor.
    Gesture press_cursor();
    /// As if the piece had been picked up and put down, so a promotion opens the picker.
    Gesture carry(Square from, Square to);
    Gesture choose_promotion(PieceType type);
    /// Puts down the piece, closes the picker and hides the cursor.
    void cancel();

    Square selected() const { return selected_; }
    Square cursor() const { return cursor_; }
    /// Where the selected piece is being held.
    std::optional<Point> dragged_to() const;
    Square hovered() const { return geometry_.square_at(pointer_); }
    /// The pawn's move that waits for a choice of piece.
    const std::optional<MoveAttempt>& promoting() const { return promoting_; }
    /// From the promotion square inward; empty while the picker is closed.
    std::vector<PromotionChoice> promotion_choices() const;
    /// The player's own arrows and circles, with the one being drawn.
    std::vector<Mark> drawings() const;

private:
    struct Grip {
        Point start;
        bool is_dragging = false;
        bool was_selected = false;
    };

    Gesture attempt_move(Square to, bool dropped);
    bool means_to_move_to(Square square) const;
    void put_down();

    BoardScene scene_;
    BoardGeometry geometry_;
    bool always_queen_ = false;
    Point pointer_{-1, -1};
    Square selected_ = NoSquare;
    /// The other side's piece that the last press was on: trying to move it deserves a word.
    Square foreign_ = NoSquare;
    Square cursor_ = NoSquare;
    std::optional<Grip> grip_;
    std::optional<MoveAttempt> promoting_;
    std::optional<Mark> sketch_;
    std::vector<Mark> drawings_;
};

}  // namespace ferz
