#include "analysis/natural_play.hpp"

#include "analysis/recommendation.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

Line line_from_blow(const Position& position, std::span<const Move> moves, int blow) {
    return blow == 0 ? Line(position, moves)
                     : Line::answering(position, moves.front(), moves.subspan(1));
}

// A pattern made by the first move is best, and any gain is better than none.
int clarity_of(const Line& line, Score score) {
    const std::vector<Tactic> tactics = convincing_tactics(line, score);
    if (tactics.empty()) {
        return 0;
    }
    const Tactic& main = tactics.front();
    const bool is_vague = main.motif == Motif::Material || main.motif == Motif::Attack;
    return is_vague ? 1 : (main.ply == 0 ? 3 : 2);
}

Move natural_answer(const Decision& struck, const Position& before, Move blow) {
    constexpr double least_share = 0.2;
    if (const Move capture = inviting_capture(before, blow)) {
        return capture;
    }
    const Instincts instincts(struck);
    const Idea& first = instincts.ideas().front();
    return first.chance >= least_share ? first.move : Move{};
}

}  // namespace

Move inviting_capture(const Position& position, Move move) {
    const Position next = position.after(move);
    Move cheapest{};
    for (const Move capture : noisy_moves(next)) {
        const auto worth_of = [&](Move one) { return worth(piece_at(next, one.from()).type); };
        if (capture.to() == move.destination() && exchange_at_least(next, capture, 1) &&
            (!cheapest || worth_of(capture) < worth_of(cheapest))) {
            cheapest = capture;
        }
    }
    return cheapest;
}

SearchLine with_plainest_reply(Analyst& analyst, const Decision& decision, SearchLine played,
                               Score best) {
    const Move move = played.moves.front();
    const PositionInGame next = decision.situation().after(move);
    const Move grab = best_grab(next.position).move;
    if (played.moves.size() < 2 || played.moves[1] == grab || played.score <= mated_in(4) ||
        !grab || material_dropped(decision.position(), move) <= 0) {
        return played;
    }
    SearchLine plain = preceded_by(move, line_after(analyst, next, grab, Effort::Look));
    const bool is_piece = material_dropped(decision.position(), move) >= piece_loss;
    // A check that is stronger still is no harder to understand than the capture.
    const double share = next.position.after(played.moves[1]).in_check() ? 0.1 : 0.45;
    const double tolerance =
        std::max(is_piece ? inaccuracy_loss : 0, chances_between(best, played.score) * share);
    const Line taken = line_from_blow(decision.position(), plain.moves, 1);
    if (chances_between(plain.score, played.score) < tolerance && taken.gain() > 0) {
        played.moves = std::move(plain.moves);
    }
    return played;
}

SearchLine with_plainest_best(Analyst& analyst, const Decision& decision, SearchLine best,
                              const SearchLine& played) {
    const Position& position = decision.position();
    const Grab grab = best_grab(position);
    if (best.moves.empty() || best.moves.front() == grab.move || best.score >= mate_in(5) ||
        grab.gain <= std::max(0, exchange_value(position, played.moves.front())) ||
        exchange_value(position, best.moves.front()) >= grab.gain) {
        return best;
    }
    SearchLine plain = line_after(analyst, decision.situation(), grab.move, Effort::Look);
    const double shortfall = chances_between(best.score, plain.score);
    // Far from level, chances hardly tell a good capture from a bad one.
    const bool is_careless = best.score < 0 && best.score - plain.score > worth(Pawn);
    if (shortfall < inaccuracy_loss / 2 && !is_careless &&
        plain.score - played.score >= std::min(grab.gain, piece_loss)) {
        best.moves = std::move(plain.moves);
    }
    return best;
}

std::optional<Temptation> try_natural_answer(Analyst& analyst, const Decision& decision,
                                             SearchLine& line, int blow) {
    constexpr int longest_punishment = 5;
    const Line engines = line_from_blow(decision.position(), line.moves, blow);
    const Score score = blow == 0 ? line.score : score_after_move(line.score);
    if (engines.size() < 2 || is_mate(score)) {
        return std::nullopt;
    }
    const Decision struck =
        (blow == 0 ? decision : decision.after(line.moves[0])).after(engines.move(0));
    const Move answer = natural_answer(struck, engines.before(0), engines.move(0));
    if (!answer || answer == engines.move(1)) {
        return std::nullopt;
    }
    const SearchLine tried = line_after(analyst, struck.situation(), answer, Effort::Look);
    std::vector<Move> moves(line.moves.begin(), line.moves.begin() + blow + 1);
    moves.insert(moves.end(), tried.moves.begin(), tried.moves.end());
    const bool accepts = answer.to() == engines.move(0).destination();

    if (chances_between(-tried.score, score) < inaccuracy_loss &&
        -tried.score - score < piece_loss) {
        const int gain = clarity_of(line_from_blow(decision.position(), moves, blow), score) -
                         clarity_of(engines, score);
        if (gain > 0 ||
            (gain == 0 && (accepts || !exchange_at_least(struck.position(), engines.move(1), 0)))) {
            line.moves = std::move(moves);
        }
        return std::nullopt;
    }
    const Line punishing(struck.position().after(answer), std::span(tried.moves).subspan(1));
    const std::vector<Tactic> tactics =
        convincing_tactics(punishing, score_after_move(tried.score));
    // That a guarded piece may not be taken needs no telling.
    if (tactics.empty() || tactics.front().length > longest_punishment ||
        (accepts && punishing.captures_on(0, answer.to()) &&
         is_plain_capture(tactics.front().motif))) {
        return std::nullopt;
    }
    const Line shown = shown_part(punishing, tactics.front(), decision.rating());
    moves.resize(blow + 2 + shown.size());
    return Temptation{std::move(moves), blow, tactics.front()};
}

}  // namespace ferz
