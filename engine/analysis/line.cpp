#include "analysis/line.hpp"

#include <algorithm>

#include "analysis/board_facts.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"

namespace ferz {

Line::Line(const Position& start, std::span<const Move> moves)
    : positions_{start}, moves_(moves.begin(), moves.end()), origin_(start) {
    for (const Move next : moves) {
        positions_.push_back(positions_.back().after(next));
    }
}

Line Line::answering(const Position& position, Move played, std::span<const Move> moves) {
    Line line(position.after(played), moves);
    line.origin_ = position;
    line.answered_capture_ = position.is_capture(played) ? played.to() : NoSquare;
    return line;
}

Line Line::first(int plies) const {
    Line line = *this;
    line.moves_.resize(std::clamp(plies, 0, size()));
    line.positions_.resize(line.moves_.size() + 1);
    return line;
}

bool Line::recaptures(int ply) const {
    if (ply == 0) {
        return captures_on(0, answered_capture_);
    }
    return captures(ply - 1) && captures_on(ply, move(ply - 1).to());
}

Square Line::follow(Square square, int from_ply, int to_ply) const {
    for (int ply = from_ply; ply < std::min(to_ply, size()); ++ply) {
        if (move(ply).from() == square) {
            square = move(ply).destination();
        } else if (move(ply).is_castling() && move(ply).to() == square) {
            square = move(ply).rook_destination();
        } else if (after(ply).piece_on(square) != before(ply).piece_on(square)) {
            return NoSquare;
        }
    }
    return square;
}

Square Line::origin_of(Square square, int ply) const {
    for (int earlier = std::min(ply, size()) - 1; earlier >= 0; --earlier) {
        if (move(earlier).destination() == square) {
            square = move(earlier).from();
        } else if (move(earlier).is_castling() && move(earlier).rook_destination() == square) {
            square = move(earlier).to();
        }
    }
    return square;
}

bool Line::attacker_mates() const {
    return end().side_to_move() != attacker() && is_checkmate(end());
}

int Line::free_answers(int ply) const {
    int free = 0;
    for (int answer = 1; answer < std::min(ply, size()); answer += 2) {
        const bool gets_even = gain_before(answer) > 0 && gain_before(answer + 1) <= 0;
        const bool is_forced = gets_even || before(answer).in_check() ||
                               captures_on(answer, move(answer - 1).destination());
        free += is_forced ? 0 : 1;
    }
    return free;
}

bool Line::is_forcing(int ply) const {
    return ply < size() &&
           (is_noisy(before(ply), move(ply)) || before(ply).in_check() || after(ply).in_check());
}

int Line::calm_after(int ply) const {
    int calm = ply + 1;
    while (is_forcing(calm) || is_forcing(calm + 1)) {
        ++calm;
    }
    return std::min(calm, size());
}

int Line::pieces_won_before(int ply, PieceType type) const {
    const auto lead = [&](const Position& position) {
        return count(position.pieces(attacker(), type)) - count(position.pieces(~attacker(), type));
    };
    return lead(before(ply)) - lead(origin_);
}

int Line::gain_before(int ply) const {
    int won = 0;
    for (const PieceType type : piece_types) {
        won += worth(type) * pieces_won_before(ply, type);
    }
    return won;
}

int Line::gain_after(int ply) const {
    const int calm = calm_after(ply);
    if (calm < size() || size() == 0 || !captures(size() - 1)) {
        return gain_before(calm);
    }
    // The line stops in the middle of an exchange.
    const int taken_back = best_capture_gain(end(), move(size() - 1).to());
    return gain_before(calm) + (end().side_to_move() == attacker() ? taken_back : -taken_back);
}

int Line::gain_by_exchange(int ply) const {
    int end = ply + 1;
    while (recaptures(end)) {
        ++end;
    }
    return gain_before(end);
}

int Line::gain() const {
    constexpr int trusted_plies = 6;
    // One move further, nothing less than a piece is believed.
    const int early = gain_after(trusted_plies - 1);
    const int late = gain_after(trusted_plies + 1);
    return early <= 0 && late > worth(Pawn) ? late : early;
}

int Line::plies_to_win(int least, int most) const {
    for (int plies = std::max(least, 1); plies <= std::min(most, size()); ++plies) {
        const int won = gain_before(plies);
        const bool is_taken_back = first(plies).gain_after(plies - 1) < won || recaptures(plies);
        if (won > 0 && !is_taken_back && (gain_after(plies - 1) >= won || attacker_mates())) {
            return plies;
        }
    }
    return 0;
}

}  // namespace ferz
