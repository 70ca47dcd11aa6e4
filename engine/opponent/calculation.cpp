#include "opponent/calculation.hpp"

#include <algorithm>

#include "opponent/appraisal.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

/// A mate is noted by its distance from the position, which any line may reach, not from the root.
Score mate_brought_nearer(Score score, int plies) {
    return is_mate(score) ? score + (score > 0 ? plies : -plies) : score;
}

/// Hands out moves, the most promising first, sorting no more of them than are asked for.
class MoveQueue {
public:
    template <class Promise>
    MoveQueue(const MoveList& moves, const Promise& promise) : size_(moves.size()) {
        for (std::size_t index = 0; index < size_; ++index) {
            entries_[index] = promise(moves[index]) * (1 << 16) + moves[index].bits();
        }
    }

    /// No move when all are gone.
    Move next() {
        if (size_ == 0) {
            return {};
        }
        int& best = *std::max_element(entries_.begin(), entries_.begin() + size_);
        const Move move = Move::from_bits(static_cast<std::uint16_t>(best));
        best = entries_[--size_];
        return move;
    }

private:
    std::array<int, MoveList::capacity> entries_;
    std::size_t size_;
};

constexpr int most_successes = 8'000;
constexpr int highest_promise = 30'000;

int prize_of(const Position& position, Move move) {
    return exchange_values[position.captured_by(move)] + exchange_values[move.promotion()];
}

}  // namespace

Findings Calculation::weigh(const GameSoFar& game, std::span<const Move> moves,
                            std::size_t candidates, const Exertion& effort) {
    begin(game, effort);
    Findings findings;
    for (int depth = 1; depth <= std::clamp(effort.depth, 1, deepest_ply / 2); ++depth) {
        may_stop_ = depth > 1;
        if (may_stop_ && effort.deadline && std::chrono::steady_clock::now() >= *effort.deadline) {
            break;
        }
        std::vector<ScoredMove> scored =
            weigh_to(depth, game.position(), moves, findings.moves, candidates);
        if (stopped_) {
            break;
        }
        findings = {std::move(scored), depth};
        if (findings.moves.front().score >= mate_in(depth - 2)) {
            break;
        }
    }
    findings.nodes = nodes_;
    return findings;
}

void Calculation::begin(const GameSoFar& game, const Exertion& effort) {
    // Clearing the notes would cost a shallow calculation more than the search, so it gets few.
    constexpr int most_note_bits = 16;
    notes_.assign(std::size_t{1} << std::clamp(effort.depth + 7, 8, most_note_bits), {});
    effort_ = effort;
    nodes_ = 0;
    stopped_ = false;
    line_.assign(game.earlier().begin(), game.earlier().end());
    line_.push_back(game.position().key());
    refutations_ = {};
    successes_ = {};
}

std::vector<ScoredMove> Calculation::weigh_to(int depth, const Position& position,
                                              std::span<const Move> moves,
                                              std::span<const ScoredMove> before,
                                              std::size_t candidates) {
    const auto exactly = [&](Move move) -> ScoredMove {
        constexpr Score usual_change = 40;
        if (const auto known = std::ranges::find(before, move, &ScoredMove::move);
            known != before.end() && !is_mate(known->score)) {
            const Score low = known->score - usual_change;
            const Score high = known->score + usual_change;
            const Score score = score_of(position, move, depth, low, high);
            if (low < score && score < high) {
                return {move, score};
            }
        }
        return {move, score_of(position, move, depth, -infinite_score, infinite_score)};
    };
    std::vector<ScoredMove> scored;
    for (const Move move : moves.first(candidates)) {
        scored.push_back(exactly(move));
    }
    ScoredMove outsider{{}, std::ranges::max(scored, {}, &ScoredMove::score).score};
    const auto consider = [&](Move move) {
        if (score_of(position, move, depth, outsider.score, outsider.score + 1) > outsider.score) {
            outsider = std::ranges::max(outsider, exactly(move), {}, &ScoredMove::score);
        }
    };
    const Move last_outsider = before.size() > candidates ? before.front().move : Move{};
    if (last_outsider) {
        consider(last_outsider);
    }
    for (const Move move : moves.subspan(candidates)) {
        if (move != last_outsider) {
            consider(move);
        }
    }
    if (outsider.move) {
        scored.push_back(outsider);
    }
    std::ranges::stable_sort(scored, std::ranges::greater(), &ScoredMove::score);
    return scored;
}

Score Calculation::score_of(const Position& position, Move move, int depth, Score alpha,
                            Score beta) {
    return -search(position.after(move), depth - 1, 1, -beta, -alpha);
}

Score Calculation::search(const Position& position, int depth, int ply, Score alpha, Score beta) {
    if (stopped_ || is_drawn(position)) {
        return 0;
    }
    depth += int{position.in_check()};
    if (depth <= 0 || ply >= deepest_ply - 1) {
        // Else a stalemate would pass for a win with one ply of calculation.
        return ply == 1 && count_legal_moves(position) == 0 ? 0
                                                            : settle(position, ply, alpha, beta);
    }
    count_node();
    if (mate_in(ply + 1) <= alpha && !position.in_check()) {
        return alpha;
    }
    const bool needs_only_a_bound = beta == alpha + 1;
    const Note note = note_on(position).key == position.key() ? note_on(position) : Note{};
    if (const Score noted = mate_brought_nearer(note.score, -ply);
        needs_only_a_bound && note.depth >= depth &&
        note.bound != (noted >= beta ? Bound::Upper : Bound::Lower)) {
        return noted;
    }
    line_.push_back(position.key());
    Score score = -infinite_score;
    // With few pieces, having to move may be what loses, so there a lead proves nothing.
    const Bitboard officers = position.pieces(position.side_to_move()) & ~position.pieces(Pawn);
    if (needs_only_a_bound && !position.in_check() && !is_mate(beta) && count(officers) > 2) {
        constexpr Score margin_for_a_ply = 120;
        const Score standing = appraise(position);
        if (depth <= 3 && standing - margin_for_a_ply * depth >= beta) {
            score = beta;
        } else if (depth >= 3 && standing >= beta) {
            const Position passed = position.after(Move::null());
            score = std::min(-search(passed, depth - 3 - depth / 5, ply + 1, -beta, -alpha), beta);
        }
    }
    if (score < beta) {
        score = search_moves(position, depth, ply, alpha, beta, note.move);
    }
    line_.pop_back();
    return score;
}

Score Calculation::search_moves(const Position& position, int depth, int ply, Score alpha,
                                Score beta, Move hint) {
    MoveQueue queue(legal_moves(position), [&](Move move) {
        return move == hint ? highest_promise : promise_of(position, move, ply);
    });
    ScoredMove best{hint, -infinite_score};
    Bound bound = Bound::Upper;
    unsigned tried = 0;
    for (Move move = queue.next(); move && alpha < beta; move = queue.next(), ++tried) {
        const Position next = position.after(move);
        const bool is_quiet = !is_noisy(position, move);
        const bool is_unlikely =
            tried >= 3 && depth >= 3 && is_quiet && !position.in_check() && !next.in_check();
        const int skipped = is_unlikely ? 1 + int{tried >= 8 && depth >= 5} + depth / 9 : 0;
        Score score = alpha + 1;
        if (tried > 0 && (skipped > 0 || beta > alpha + 1)) {
            score = -search(next, depth - 1 - skipped, ply + 1, -alpha - 1, -alpha);
        }
        if (score > alpha) {
            score = -search(next, depth - 1, ply + 1, -beta, -alpha);
        }
        best.score = std::max(best.score, score);
        if (score > alpha) {
            alpha = score;
            best.move = move;
            bound = score >= beta ? Bound::Lower : Bound::Exact;
        }
        if (is_quiet) {
            int& successes = successes_[position.piece_on(move.from())][move.to()];
            successes = std::clamp(successes + (score >= beta ? depth * depth : -depth),
                                   -most_successes, most_successes);
            refutations_[ply] = score >= beta ? move : refutations_[ply];
        }
    }
    if (tried == 0) {
        return position.in_check() ? mated_in(ply) : 0;
    }
    note_on(position) = {position.key(), best.move,
                         static_cast<std::int16_t>(mate_brought_nearer(best.score, ply)),
                         static_cast<std::int8_t>(depth), bound};
    return best.score;
}

/// Plays out the captures that pay, and the answers to their checks.
Score Calculation::settle(const Position& position, int ply, Score alpha, Score beta) {
    constexpr Score most_beside_material = 250;
    count_node();
    if (ply >= deepest_ply - 1) {
        return appraise(position);
    }
    const bool in_check = position.in_check();
    const Score standing = in_check ? mated_in(ply) : appraise(position);
    if (standing >= beta) {
        return standing;
    }
    // In an ending, one capture may change far more than the material.
    const bool is_crowded = count(position.occupied()) > 10;
    Score best = standing;
    MoveQueue queue(in_check ? legal_moves(position) : noisy_moves(position), [&](Move move) {
        return prize_of(position, move) - type_of(position.piece_on(move.from()));
    });
    for (Move move = queue.next(); move && best < beta; move = queue.next()) {
        const Score at_most = standing + prize_of(position, move) + most_beside_material;
        if (!in_check && is_crowded && at_most <= alpha) {
            return std::max(best, at_most);
        }
        if (in_check || exchange_at_least(position, move, 0)) {
            best = std::max(best,
                            -settle(position.after(move), ply + 1, -beta, -std::max(alpha, best)));
        }
    }
    return best;
}

int Calculation::promise_of(const Position& position, Move move, int ply) const {
    const Piece piece = position.piece_on(move.from());
    if (is_noisy(position, move)) {
        return (exchange_at_least(position, move, 0) ? 2 * most_successes : 0) +
               prize_of(position, move) - type_of(piece);
    }
    return move == refutations_[ply] ? most_successes + 1 : successes_[piece][move.to()];
}

/// One repetition counts, for whoever could repeat once can do so again.
bool Calculation::is_drawn(const Position& position) const {
    const std::size_t reach = std::min<std::size_t>(position.halfmove_clock(), line_.size());
    for (std::size_t plies = 4; plies <= reach; plies += 2) {
        if (line_[line_.size() - plies] == position.key()) {
            return true;
        }
    }
    return is_insufficient_material(position) ||
           (position.halfmove_clock() >= 100 && !is_checkmate(position));
}

void Calculation::count_node() {
    constexpr std::uint64_t nodes_between_looks = 512;
    ++nodes_;
    if (may_stop_ && !stopped_) {
        stopped_ = nodes_ >= effort_.nodes ||
                   (nodes_ % nodes_between_looks == 0 &&
                    (effort_.stop.stop_requested() ||
                     (effort_.deadline && std::chrono::steady_clock::now() >= *effort_.deadline)));
    }
}

}  // namespace ferz
