#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "rules/position.hpp"

namespace ferz {

/// A line of best play with the board at each step. The attacker moves at the even plies.
/// Material is in centipawns, from the attacker's side.
class Line {
public:
    Line(const Position& start, std::span<const Move> moves);

    /// The line that answers `played`. What `played` captured counts against the attacker.
    static Line answering(const Position& position, Move played, std::span<const Move> moves);

    /// The same line, cut after so many plies.
    Line first(int plies) const;

    /// The line from that ply on, for the side that then moves. Material is counted from there.
    Line from(int ply) const { return {before(ply), moves().subspan(std::min(ply, size()))}; }

    int size() const { return static_cast<int>(moves_.size()); }
    std::span<const Move> moves() const { return moves_; }
    Color attacker() const { return positions_.front().side_to_move(); }
    /// No move past the end.
    Move move(int ply) const { return ply < size() ? moves_[ply] : Move{}; }
    /// The last position past the end.
    const Position& before(int ply) const { return positions_[std::min(ply, size())]; }
    const Position& after(int ply) const { return before(ply + 1); }
    const Position& end() const { return positions_.back(); }

    bool captures(int ply) const { return ply < size() && before(ply).is_capture(move(ply)); }
    bool captures_on(int ply, Square square) const {
        return captures(ply) && move(ply).to() == square;
    }
    /// Where the move that this line answers took something; NoSquare if it did not.
    Square answered_capture() const { return answered_capture_; }
    /// Whether the move takes a piece that has just captured.
    bool recaptures(int ply) const;
    /// Where the piece on `square` before `from_ply` stands before `to_ply`; NoSquare if taken.
    Square follow(Square square, int from_ply, int to_ply) const;
    /// Where the piece on `square` before `ply` stood at the start.
    Square origin_of(Square square, int ply) const;
    bool attacker_mates() const;
    /// How many of the defender's moves before `ply` are a free choice: not the answer to a check,
    /// the capture of the piece that has just moved, or a capture that makes up for one.
    int free_answers(int ply) const;

    /// The first ply after `ply` at which the captures and checks are over.
    int calm_after(int ply) const;
    /// How many more pieces of this type the attacker has won than lost before `ply`.
    int pieces_won_before(int ply, PieceType type) const;
    /// The material won before `ply`.
    int gain_before(int ply) const;
    /// The material won once the captures that follow `ply` are over.
    int gain_after(int ply) const;
    /// The material won once the move at `ply` and the recaptures on its square are over.
    int gain_by_exchange(int ply) const;
    /// The material won as far as the line can be trusted.
    int gain() const;
    /// The fewest plies, from `least` to `most`, that show material won for good; 0 if none do.
    int plies_to_win(int least, int most) const;

private:
    bool is_forcing(int ply) const;

    std::vector<Position> positions_;
    std::vector<Move> moves_;
    /// The board from which material is counted.
    Position origin_;
    Square answered_capture_ = NoSquare;
};

}  // namespace ferz
