#include "board/gestures.hpp"

#include <algorithm>
#include <utility>

#include "board/targets.hpp"

namespace ferz {
namespace {

constexpr float drag_threshold = 3;

Mark sketch_to(Mark sketch, Square to) {
    sketch.to = to == NoSquare ? sketch.to : to;
    sketch.shape = sketch.to == sketch.from ? Mark::Shape::Circle : Mark::Shape::Arrow;
    return sketch;
}

}  // namespace

void Gestures::show(const BoardScene& scene, BoardGeometry geometry, bool always_queen) {
    const bool changed = scene.pieces != scene_.pieces;
    // A piece in the hand stays there when the opponent's reply arrives, unless that takes it.
    const bool replied = scene_.handling == Handling::Premove && scene.handling == Handling::Move;
    const bool same_piece = selected_ != NoSquare && can_pick_up(scene, selected_) &&
                            scene.pieces[selected_] == scene_.pieces[selected_];
    const bool still_promotes =
        promoting_ && contains(targets_of(scene, promoting_->from), promoting_->to);
    if (!same_piece || (changed && !replied)) {
        put_down();
    }
    if (!still_promotes || (changed && !replied)) {
        promoting_.reset();
    }
    if (changed && !replied) {
        drawings_.clear();
    }
    if (changed || scene.handling != Handling::Move) {
        foreign_ = NoSquare;
    }
    scene_ = scene;
    geometry_ = geometry;
    always_queen_ = always_queen && !scene.asks_promotion;
}

Gesture Gestures::press(Point point) {
    pointer_ = point;
    const Square square = geometry_.square_at(point);
    if (promoting_) {
        for (const PromotionChoice& choice : promotion_choices()) {
            if (choice.square == square) {
                return choose_promotion(choice.type);
            }
        }
        promoting_.reset();
        return {};
    }
    if (square == NoSquare) {
        foreign_ = NoSquare;
        put_down();
        return {};
    }
    drawings_.clear();
    sketch_.reset();
    Gesture gesture{.cancels_premove = scene_.premove.has_value()};
    const Square foreign = std::exchange(foreign_, NoSquare);
    if (means_to_move_to(square)) {
        gesture = attempt_move(square, false);
    } else if (can_pick_up(scene_, square)) {
        grip_ = Grip{.start = point, .was_selected = selected_ == square};
        selected_ = square;
    } else if (scene_.pieces[square] == NoPiece && foreign != NoSquare) {
        gesture.attempt = MoveAttempt{foreign, square};
    } else {
        put_down();
        const bool is_foreign =
            scene_.handling == Handling::Move && scene_.pieces[square] != NoPiece;
        foreign_ = is_foreign ? square : NoSquare;
    }
    gesture.pressed = square;
    return gesture;
}

void Gestures::move_pointer(Point point) {
    pointer_ = point;
    if (grip_ && std::hypot(point.x - grip_->start.x, point.y - grip_->start.y) >= drag_threshold) {
        grip_->is_dragging = true;
    }
    if (sketch_) {
        sketch_ = sketch_to(*sketch_, hovered());
    }
}

Gesture Gestures::release(Point point) {
    move_pointer(point);
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (foreign_ != NoSquare && hovered() != foreign_ && hovered() != NoSquare) {
        return {.attempt = MoveAttempt{std::exchange(foreign_, NoSquare), hovered()}};
    }
    if (!grip) {
        return {};
    }
    const Square from = selected_;
    const Square to = grip->is_dragging ? hovered() : from;
    if (scene_.handling == Handling::Free) {
        put_down();
        return {.attempt = MoveAttempt{from, to}, .dropped = true};
    }
    if (to == NoSquare || (to == from && grip->was_selected)) {
        put_down();
    } else if (to != from) {
        return attempt_move(to, true);
    }
    return {};
}

Gesture Gestures::press_right(Point point, MarkColor color) {
    pointer_ = point;
    const bool busy = grip_ || promoting_ || scene_.premove;
    foreign_ = NoSquare;
    put_down();
    promoting_.reset();
    if (!busy && hovered() != NoSquare) {
        sketch_ = square_mark(Mark::Shape::Circle, hovered(), color);
    }
    return {.cancels_premove = true};
}

Gesture Gestures::release_right(Point point) {
    move_pointer(point);
    const std::optional<Mark> sketch = std::exchange(sketch_, std::nullopt);
    if (!sketch || hovered() == NoSquare || std::erase(drawings_, *sketch) > 0) {
        return {};
    }
    if (scene_.keeps_drawings) {
        return {.drawn = sketch};
    }
    std::erase_if(drawings_, [&](const Mark& mark) {
        return mark.from == sketch->from && mark.to == sketch->to;
    });
    drawings_.push_back(*sketch);
    return {};
}

void Gestures::move_cursor(int right, int up) {
    if (cursor_ == NoSquare) {
        cursor_ = selected_ != NoSquare ? selected_ : relative_square(scene_.bottom, E2);
        return;
    }
    const Square seen = geometry_.as_seen(cursor_);
    cursor_ = geometry_.as_seen(
        make_square(std::clamp(file_of(seen) + right, 0, 7), std::clamp(rank_of(seen) + up, 0, 7)));
}

Gesture Gestures::press_cursor() {
    if (cursor_ == NoSquare) {
        move_cursor(0, 0);
        return {};
    }
    const Point centre = geometry_.centre_of(cursor_);
    const Gesture pressed = press(centre);
    const Gesture released = release(centre);
    return released.attempt ? Gesture{pressed.pressed, released.attempt} : pressed;
}

Gesture Gestures::carry(Square from, Square to) {
    selected_ = from;
    return attempt_move(to, false);
}

Gesture Gestures::choose_promotion(PieceType type) {
    std::optional<MoveAttempt> attempt = std::exchange(promoting_, std::nullopt);
    if (attempt) {
        attempt->promotion = type;
    }
    return {.attempt = attempt, .dropped = true};
}

void Gestures::cancel() {
    put_down();
    promoting_.reset();
    sketch_.reset();
    cursor_ = NoSquare;
}

std::optional<Point> Gestures::dragged_to() const {
    const bool carrying = grip_ && grip_->is_dragging;
    return carrying ? std::optional(pointer_) : std::nullopt;
}

std::vector<PromotionChoice> Gestures::promotion_choices() const {
    std::vector<PromotionChoice> choices;
    if (promoting_) {
        const int inward = -forward(color_of(scene_.pieces[promoting_->from]));
        for (const PieceType type : {Queen, Knight, Rook, Bishop}) {
            choices.push_back(
                {offset(promoting_->to, inward * static_cast<int>(choices.size())), type});
        }
    }
    return choices;
}

std::vector<Mark> Gestures::drawings() const {
    std::vector<Mark> marks = drawings_;
    if (sketch_) {
        marks.push_back(*sketch_);
        marks.back().faint = true;
    }
    return marks;
}

Gesture Gestures::attempt_move(Square to, bool dropped) {
    MoveAttempt attempt{selected_, to};
    const Piece piece = scene_.pieces[selected_];
    const bool on_target = contains(targets_of(scene_, selected_), to);
    put_down();
    if (!on_target && scene_.handling == Handling::Premove) {
        return {.cancels_premove = true};
    }
    if (on_target && type_of(piece) == Pawn && relative_rank(color_of(piece), to) == 7) {
        if (!always_queen_ && scene_.position) {
            promoting_ = attempt;
            return {};
        }
        attempt.promotion = Queen;
    }
    return {.attempt = attempt, .dropped = dropped};
}

/// A press on another piece of the player's selects that one, unless it is a castling rook.
bool Gestures::means_to_move_to(Square square) const {
    if (selected_ == NoSquare || selected_ == square || scene_.handling == Handling::Free) {
        return false;
    }
    const bool castles = type_of(scene_.pieces[selected_]) == King && scene_.position &&
                         contains(scene_.position->castling_rooks(), square) &&
                         contains(targets_of(scene_, selected_), square);
    return castles || !can_pick_up(scene_, square);
}

void Gestures::put_down() {
    grip_.reset();
    selected_ = NoSquare;
}

}  // namespace ferz
