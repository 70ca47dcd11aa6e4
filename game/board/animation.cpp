#include "board/animation.hpp"

#include <algorithm>

namespace ferz {
namespace {

float ease_in_and_out(float time) {
    const float rest = 2 - 2 * time;
    return time < 0.5F ? 4 * time * time * time : 1 - rest * rest * rest / 2;
}

}  // namespace

void Animation::show(const Placement& pieces, Instant now, Square dropped_on) {
    if (pieces == shown_) {
        return;
    }
    settle();
    for (const Square square : Squares(all_squares)) {
        if (shown_[square] != NoPiece && shown_[square] != pieces[square]) {
            vanishing_.push_back({shown_[square], square, NoSquare});
        }
    }
    for (const Square square : Squares(all_squares)) {
        const Piece piece = pieces[square];
        if (piece == NoPiece || piece == shown_[square]) {
            continue;
        }
        // It comes from the nearest piece of its kind that has gone, or else it was a pawn.
        constexpr int unrelated = 100;
        const auto remoteness = [&](const Change& gone) {
            const int distance = square_distance(gone.from, square);
            const bool promoted = gone.piece == make_piece(color_of(piece), Pawn) &&
                                  relative_rank(color_of(piece), square) == 7 && distance == 1;
            if (gone.piece == piece) {
                return distance;
            }
            return promoted ? 8 : unrelated;
        };
        const auto origin = std::min_element(
            vanishing_.begin(), vanishing_.end(),
            [&](const Change& a, const Change& b) { return remoteness(a) < remoteness(b); });
        if (origin != vanishing_.end() && remoteness(*origin) < unrelated) {
            if (square != dropped_on) {
                glides_.push_back({piece, origin->from, square});
            }
            vanishing_.erase(origin);
        }
    }
    std::erase_if(vanishing_, [&](const Change& gone) { return gone.from == dropped_on; });
    shown_ = pieces;
    started_ = now;
}

void Animation::settle() {
    glides_.clear();
    vanishing_.clear();
}

bool Animation::is_moving(Instant now) const {
    return (!glides_.empty() || !vanishing_.empty()) && now < started_ + glide_time;
}

std::vector<PlacedPiece> Animation::pieces_at(Instant now, const BoardGeometry& geometry) const {
    std::vector<PlacedPiece> placed;
    std::vector<PlacedPiece> in_flight;
    Bitboard awaited = 0;
    if (is_moving(now)) {
        const float done =
            ease_in_and_out(std::chrono::duration<float>(now - started_) / glide_time);
        for (const Change& gone : vanishing_) {
            placed.push_back({gone.piece, NoSquare, geometry.centre_of(gone.from), 1 - done});
        }
        for (const Change& glide : glides_) {
            const Point from = geometry.centre_of(glide.from);
            const Point to = geometry.centre_of(glide.to);
            in_flight.push_back({glide.piece,
                                 glide.to,
                                 {std::lerp(from.x, to.x, done), std::lerp(from.y, to.y, done)}});
            awaited |= bit(glide.to);
        }
    }
    for (const Square square : Squares(~awaited)) {
        if (shown_[square] != NoPiece) {
            placed.push_back({shown_[square], square, geometry.centre_of(square)});
        }
    }
    placed.insert(placed.end(), in_flight.begin(), in_flight.end());
    return placed;
}

}  // namespace ferz
