#pragma once

#include <vector>

#include "board/geometry.hpp"
#include "play/game_record.hpp"

namespace ferz {

inline constexpr Millis glide_time{200};

struct PlacedPiece {
    Piece piece;
    /// Where it belongs on the board; NoSquare for one that is fading away.
    Square square;
    Point centre;
    float opacity = 1;
};

/// Makes pieces glide, from nothing but the difference between one board and the next.
class Animation {
public:
    /// Starts a glide if the board has changed. A piece that arrives on `dropped_on` is already
    /// there, since the player carried it.
    void show(const Placement& pieces, Instant now, Square dropped_on = NoSquare);
    /// Ends any glide.
    void settle();

    bool is_moving(Instant now) const;
    /// In drawing order, so that a gliding piece passes over the others.
    std::vector<PlacedPiece> pieces_at(Instant now, const BoardGeometry& geometry) const;

private:
    struct Change {
        Piece piece;
        Square from;
        Square to;
    };

    Placement shown_ = empty_placement;
    std::vector<Change> glides_;
    std::vector<Change> vanishing_;
    Instant started_;
};

}  // namespace ferz
