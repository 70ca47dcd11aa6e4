#include "analysis/forecast.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/board_facts.hpp"
#include "analysis/terrain.hpp"

namespace ferz {
namespace {

std::vector<Line> telling_lines(const Position& position, std::span<const SearchLine> lines) {
    // Further on a line is too uncertain to say what a side is playing for.
    constexpr int trusted_plies = 12;
    std::vector<Line> telling;
    for (const SearchLine& line : lines) {
        const Score best = lines.front().score;
        if (best - line.score <= 50 + std::abs(best) / 10) {
            telling.push_back(Line(position, line.moves).first(trusted_plies));
        }
    }
    return telling;
}

// The attackers of a square, with the rooks and queens that stand behind each other.
int force_on(const Position& position, Color side, Square square) {
    const Bitboard heavy = position.attackers(side, square) & position.straight_sliders();
    return count(position.attackers_to(square, position.occupied() & ~heavy) &
                 position.pieces(side));
}

// Whether the test holds for any of the side's plies.
template <typename Test>
bool holds_at_a_ply(const Line& line, Color side, Test test) {
    for (int ply = line.attacker() == side ? 0 : 1; ply < line.size(); ply += 2) {
        if (test(line, ply)) {
            return true;
        }
    }
    return false;
}

}  // namespace

Forecast::Forecast(const Position& position, std::span<const SearchLine> lines,
                   std::span<const SearchLine> free_lines)
    : lines_(telling_lines(position, lines)) {
    if (!free_lines.empty()) {
        free_lines_ = telling_lines(position.after(Move::null()), free_lines);
    }
}

template <typename Test>
int Forecast::lines_where(Color side, Test test) const {
    const auto holds = [&](const Line& line) { return holds_at_a_ply(line, side, test); };
    const bool holds_when_free = !free_lines_.empty() && free_lines_.front().attacker() == side &&
                                 holds(free_lines_.front());
    return static_cast<int>(std::ranges::count_if(lines_, holds)) + (holds_when_free ? 1 : 0);
}

int Forecast::times_played(Color side, Move move) const {
    return lines_where(side, [&](const Line& line, int ply) { return line.move(ply) == move; });
}

int Forecast::times_pressed(Color side, Square man) const {
    return lines_where(side, [&](const Line& line, int ply) {
        return line.follow(man, 0, ply) == man &&
               (line.captures_on(ply, man) ||
                force_on(line.after(ply), side, man) > force_on(line.before(0), side, man));
    });
}

int Forecast::times_won(Color side, Square pawn) const {
    return lines_where(side, [&](const Line& line, int ply) {
        const int sign = line.attacker() == side ? 1 : -1;
        return line.captures_on(ply, pawn) && line.follow(pawn, 0, ply) == pawn &&
               sign * line.gain_after(ply) > 0 && sign * line.gain_after(line.size() - 1) > 0;
    });
}

int Forecast::times_besieged(Color side) const {
    return lines_where(side, [&](const Line& line, int ply) {
        const Position& next = line.after(ply);
        return next.in_check() ||
               count(besiegers(next, side)) > std::max(2, count(besiegers(line.before(0), side))) ||
               (line.captures(ply) && !line.recaptures(ply) &&
                square_distance(line.move(ply).to(), next.king_square(~side)) == 1);
    });
}

bool Forecast::is_wished(Color side, Move move) const {
    constexpr int early = 4;
    const auto shows = [&](const Line& line) {
        return holds_at_a_ply(line, side, [&](const Line& at, int ply) {
            return ply < early && at.move(ply) == move;
        });
    };
    return std::ranges::any_of(lines_, shows) || std::ranges::any_of(free_lines_, shows);
}

const Line* Forecast::line_after(const Position& position, Move move) const {
    for (const std::vector<Line>* lines : {&lines_, &free_lines_}) {
        for (const Line& line : *lines) {
            if (line.move(0) == move && line.before(0).key() == position.key()) {
                return &line;
            }
        }
    }
    return nullptr;
}

bool Forecast::castles_in_the_end(Color side) const {
    return lines_where(side,
                       [](const Line& line, int ply) { return line.move(ply).is_castling(); }) > 0;
}

bool Forecast::storms(Color side) const {
    return lines_where(side, [&](const Line& line, int ply) {
               const Move move = line.move(ply);
               return piece_at(line.before(ply), move.from()).type == Pawn && !line.captures(ply) &&
                      relative_rank(side, move.to()) > 2 &&
                      std::abs(file_of(move.to()) - file_of(line.before(0).king_square(~side))) <=
                          1;
           }) > (has_several() ? 1 : 0);
}

bool Forecast::castles(Color side) const {
    return lines_where(side, [](const Line& line, int ply) {
               return ply < 4 && line.move(ply).is_castling();
           }) > 1;
}

}  // namespace ferz
