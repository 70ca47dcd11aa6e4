#include "prover.hpp"

#include "analysis/board_facts.hpp"
#include "analysis/chances.hpp"
#include "analysis/tactic.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

// On Stockfish's scale. The gap between them is wide, so that a deeper search still agrees.
constexpr int clear_win = 260;
constexpr int no_win = 80;
constexpr int still_level = 70;
constexpr int clear_loss = -270;

constexpr int longest_solution = 7;
constexpr int checks_that_show_a_perpetual = 2;
constexpr std::uint64_t sifting_nodes = 1'200;
constexpr std::uint64_t proving_nodes = 60'000;

int mates_in_one(const Position& position) {
    const MoveList moves = legal_moves(position);
    return static_cast<int>(std::ranges::count_if(
        moves, [&](Move move) { return is_checkmate(position.after(move)); }));
}

/// Whether the line is nothing but checks, until a position comes again.
bool is_perpetual(const Line& line) {
    for (int ply = 0; ply < line.size() && line.after(ply).in_check(); ply += 2) {
        for (int earlier = ply - 4; earlier >= 0; earlier -= 2) {
            if (line.after(earlier).key() == line.after(ply).key()) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::optional<PuzzleLine> Prover::winning_line(const Position& before, Move lead_in,
                                               std::uint64_t nodes) {
    const std::vector<SearchLine> best = best_lines(before.after(lead_in), 1, nodes);
    if (best.empty() || standard_centipawns(best[0].score) < clear_win) {
        return std::nullopt;
    }
    const Line line = Line::answering(before, lead_in, best[0].moves);
    const std::vector<Tactic> tactics = proven_tactics(line, best[0].score);
    if (tactics.empty() || (!line.attacker_mates() && line.gain() < 2 * worth(Pawn))) {
        return std::nullopt;
    }
    // The solver's last move must leave the gain on the board.
    int plies = (tactics.front().length - 1) | 1;
    while (plies < line.size() && !line.attacker_mates() &&
           line.gain_before(plies) < 2 * worth(Pawn)) {
        plies += 2;
    }
    if (plies > std::min(longest_solution, line.size())) {
        return std::nullopt;
    }
    return PuzzleLine{before, lead_in, {best[0].moves.begin(), best[0].moves.begin() + plies}};
}

std::optional<PuzzleLine> Prover::holding_line(const Position& before, Move lead_in) {
    const Position start = before.after(lead_in);
    const std::vector<SearchLine> best = best_lines(start, 1, sifting_nodes);
    if (best.empty() || std::abs(standard_centipawns(best[0].score)) > still_level) {
        return std::nullopt;
    }
    std::vector<Move> moves = best[0].moves;
    if (!start.after(moves[0]).in_check()) {
        // Taking back, or taking the piece that threatens, is no defence to be proud of.
        const bool is_plain = moves[0].to() == lead_in.to() || before.is_capture(lead_in);
        return is_plain ? std::nullopt : std::optional(PuzzleLine{before, lead_in, {moves[0]}});
    }
    // The search ends its line before the checks have come round, so they are played out.
    constexpr std::size_t plies_to_come_round = 11;
    moves.clear();
    for (Position position = start; moves.size() < plies_to_come_round;) {
        const std::vector<SearchLine> next = best_lines(position, 1, sifting_nodes / 2);
        if (next.empty() || (moves.size() % 2 == 1 && !position.in_check())) {
            break;
        }
        moves.push_back(next[0].moves[0]);
        position.play(moves.back());
    }
    if (!is_perpetual(Line(start, moves))) {
        return std::nullopt;
    }
    moves.resize(2 * checks_that_show_a_perpetual - 1);
    return PuzzleLine{before, lead_in, moves};
}

bool Prover::is_proven(const PuzzleLine& puzzle, bool is_defence) {
    const Line line = puzzle.answering();
    return are_only_moves(line, is_defence, proving_nodes / 8) &&
           are_only_moves(line, is_defence, proving_nodes);
}

bool Prover::is_likely(const PuzzleLine& puzzle, bool is_defence) {
    return are_only_moves(puzzle.answering(), is_defence, sifting_nodes);
}

bool Prover::are_only_moves(const Line& line, bool is_defence, std::uint64_t nodes) {
    for (int ply = 0; ply < line.size(); ply += 2) {
        if (!is_only_move(line, ply, is_defence, nodes)) {
            return false;
        }
    }
    return true;
}

std::vector<SearchLine> Prover::best_lines(const Position& position, int lines,
                                           std::uint64_t nodes) {
    SearchLimits limits;
    limits.soft_nodes = nodes;
    limits.nodes = 3 * nodes;
    limits.lines = lines;
    return searcher_.search(position, {}, limits).lines;
}

bool Prover::is_only_move(const Line& line, int ply, bool is_defence, std::uint64_t nodes) {
    // Once a mate is under way, slower ones are no rivals: the puzzle names the number of moves.
    const bool is_within_mate = ply > 0 && line.attacker_mates();
    if (is_within_mate && ply + 1 == line.size()) {
        return mates_in_one(line.before(ply)) == 1;
    }
    const std::vector<SearchLine> lines =
        best_lines(line.before(ply), 2, is_within_mate ? nodes / 4 : nodes);
    if (lines.size() < 2 || lines[0].moves.front() != line.move(ply)) {
        return false;
    }
    const int best = standard_centipawns(lines[0].score);
    const int next = standard_centipawns(lines[1].score);
    if (is_defence) {
        return std::abs(best) <= still_level && next <= clear_loss;
    }
    if (line.attacker_mates()) {
        return lines[0].score == mate_in(line.size() - ply) &&
               (is_within_mate ? lines[1].score < lines[0].score : next <= no_win);
    }
    return !is_mate(lines[0].score) && best >= clear_win && next <= no_win;
}

}  // namespace ferz
