#include "analysis/natural_play.hpp"

#include <algorithm>

#include "analysis/positional.hpp"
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

PositionInGame situation_at(const Decision& decision, std::span<const Move> moves, int index) {
    PositionInGame situation = decision.situation();
    for (const Move move : moves.first(index)) {
        situation = situation.after(move);
    }
    return situation;
}

std::vector<Move> spliced(std::span<const Move> moves, int index, const SearchLine& rest) {
    std::vector<Move> whole(moves.begin(), moves.begin() + index);
    whole.insert(whole.end(), rest.moves.begin(), rest.moves.end());
    return whole;
}

// A pattern made by the first move is best, and any gain is better than none.
int clarity_of(const Line& line, Score score) {
    constexpr int longest_clear = 5;
    const std::vector<Tactic> tactics = convincing_tactics(line, score);
    if (tactics.empty()) {
        return 0;
    }
    const Tactic& main = tactics.front();
    const bool is_vague = main.motif == Motif::Material || main.motif == Motif::Attack ||
                          (main.length > longest_clear && !is_mating(main.motif));
    return is_vague ? 1 : (main.ply == 0 ? 3 : 2);
}

Move cheapest_capture(const Position& position, Square square, int least_gain) {
    const auto worth_of = [&](Move one) { return worth(piece_at(position, one.from()).type); };
    Move cheapest{};
    for (const Move capture : noisy_moves(position)) {
        if (capture.to() == square && exchange_at_least(position, capture, least_gain) &&
            (!cheapest || worth_of(capture) < worth_of(cheapest))) {
            cheapest = capture;
        }
    }
    return cheapest;
}

// The likeliest first: a capture that seems to pay, a first idea, an even capture.
std::vector<Move> natural_answers(const Decision& struck, Square landing) {
    constexpr double least_share = 0.2;
    if (const Move capture = cheapest_capture(struck.position(), landing, 1)) {
        return {capture};
    }
    const Instincts instincts(struck);
    const Idea& first = instincts.ideas().front();
    std::vector<Move> answers;
    if (first.chance >= least_share) {
        answers.push_back(first.move);
    }
    const Move even = cheapest_capture(struck.position(), landing, 0);
    if (even && first.move.to() != landing) {
        answers.push_back(even);
    }
    return answers;
}

// `tried` starts with the answer, in the position `struck`.
std::optional<Temptation> temptation_in(const Decision& struck, const SearchLine& tried,
                                        std::vector<Move> moves, int blow) {
    constexpr int longest_punishment = 5;
    const Move answer = tried.moves.front();
    const auto rest = std::span(tried.moves).subspan(1);
    const Line punishing(struck.position().after(answer), rest);
    const bool accepts = answer.to() == moves[blow].destination();
    std::vector<Tactic> tactics = convincing_tactics(punishing, score_after_move(tried.score));
    // Where the end is far off, it is enough that taking lets in a winning attack.
    if (const Position& checked = punishing.after(0);
        accepts && (tactics.empty() || tactics.front().length > longest_punishment) &&
        punishing.size() > 0 && checked.in_check() && tried.score <= -decided_score) {
        tactics = {{Motif::LastingAttack, 0, 1, piece_at(checked, punishing.move(0).destination()),
                    piece_at(checked, checked.king_square(checked.side_to_move()))}};
    }
    // A piece that seems to be there for the taking needs its reason, even one that wins nothing.
    if (accepts && punishing.size() > 0 && struck.recent().plies_ago(1).captured != NoPieceType &&
        (tactics.empty() || tactics.front().length > longest_punishment)) {
        tactics = aims_of(punishing);
        std::erase_if(tactics, [](const Tactic& aim) {
            return aim.ply > 0 || traits_of(aim.motif).weight < decisive_weight ||
                   traits_of(aim.motif).kind == MotifKind::OwnAim;
        });
    }
    if (tactics.empty() || tactics.front().length > longest_punishment ||
        (!is_mating(tactics.front().motif) &&
         punishing.free_answers(tactics.front().motif == Motif::Material
                                    ? tactics.front().length
                                    : tactics.front().ply) > 0)) {
        return std::nullopt;
    }
    const Tactic& punishment = tactics.front();
    const Line shown = shown_part(punishing, punishment, struck.rating());
    const int cost = Line::answering(struck.position(), answer, rest).gain_before(shown.size());
    // That a guarded piece may not be taken needs no telling, and a trade is no punishment.
    if (punishing.captures_on(0, answer.to()) && is_plain_capture(punishment.motif) &&
        (accepts || cost <= 0)) {
        return std::nullopt;
    }
    moves.resize(blow + 2 + shown.size());
    const bool is_grave = is_mating(punishment.motif) || accepts || cost >= piece_loss;
    return Temptation{std::move(moves), blow, punishment, is_grave};
}

// Of defences that are equally good, the one that gives nothing up. A gain that is left in the line
// after this is one that the defender cannot simply avoid.
void try_other_defences(Analyst& analyst, const Decision& decision, SearchLine& line, int blow,
                        Score score) {
    constexpr Score equal_within = 30;
    const Line told = line_from_blow(decision.position(), line.moves, blow);
    const std::vector<Tactic> tactics = convincing_tactics(told, score);
    if (tactics.empty()) {
        return;
    }
    const Tactic& main = tactics.front();
    const bool is_vague = main.motif == Motif::Material || main.motif == Motif::Attack;
    if (!is_vague && main.ply == 0 && main.length <= 3 && told.gain() > worth(Pawn)) {
        return;
    }
    for (int ply = 1; ply <= 3 && ply + 1 < main.length; ply += 2) {
        if (told.recaptures(ply)) {
            continue;
        }
        const PositionInGame situation = situation_at(decision, line.moves, blow + ply);
        for (const SearchLine& other :
             analyst.best_lines(situation, 3, nodes_for(Effort::Study)).lines) {
            if (other.moves.front() == told.move(ply) || other.score + score < -equal_within) {
                continue;
            }
            const SearchLine tried =
                line_after(analyst, situation, other.moves.front(), Effort::Study);
            std::vector<Move> moves = spliced(line.moves, blow + ply, tried);
            if (tried.score + score >= -equal_within &&
                line_from_blow(decision.position(), moves, blow).gain() <= 0) {
                line.moves = std::move(moves);
                return;
            }
        }
    }
}

// A person who has made a fork takes the rook, where an engine may see more in a pawn.
void collect_plainly(Analyst& analyst, const Decision& decision, SearchLine& line, int blow,
                     Score score) {
    const Line told = line_from_blow(decision.position(), line.moves, blow);
    for (int ply = 2; ply <= 4 && ply < told.size(); ply += 2) {
        const Grab grab = best_grab(told.before(ply));
        const int taken = std::max(0, exchange_value(told.before(ply), told.move(ply)));
        if (grab.gain < taken + piece_loss ||
            told.follow(grab.move.to(), ply, ply + 3) == NoSquare) {
            continue;
        }
        const SearchLine tried = line_after(analyst, situation_at(decision, line.moves, blow + ply),
                                            grab.move, Effort::Look);
        if (chances_between(score, tried.score) < 2 * inaccuracy_loss &&
            score - tried.score < piece_loss) {
            line.moves = spliced(line.moves, blow + ply, tried);
            return;
        }
    }
}

}  // namespace

Move inviting_capture(const Position& position, Move move) {
    return cheapest_capture(position.after(move), move.destination(), 1);
}

SearchLine with_plainest_reply(Analyst& analyst, const Decision& decision, SearchLine played,
                               Score best) {
    const Move move = played.moves.front();
    const PositionInGame next = decision.situation().after(move);
    const Move grab = best_grab(next.position).move;
    if (played.moves.size() < 2 || played.moves[1] == grab || played.score <= mated_in(6) ||
        !grab || material_dropped(decision.position(), move) <= 0) {
        return played;
    }
    SearchLine plain = preceded_by(move, line_after(analyst, next, grab, Effort::Look));
    const bool is_piece = material_dropped(decision.position(), move) >= piece_loss;
    // A check that is stronger still is no harder to understand than the capture.
    const bool falls_later =
        is_piece && line_from_blow(decision.position(), played.moves, 1).captures_on(2, grab.to());
    const double share = next.position.after(played.moves[1]).in_check() && !falls_later
                             ? 0.1
                             : (is_piece ? 0.45 : 0.25);
    const double tolerance =
        std::max(is_piece ? inaccuracy_loss : 0, chances_between(best, played.score) * share);
    const Line taken = line_from_blow(decision.position(), plain.moves, 1);
    const bool is_poisoned = is_mate(plain.score) && plain.score > std::max(played.score, 0);
    if (chances_between(plain.score, played.score) < tolerance && taken.gain() > 0 &&
        !is_poisoned) {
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
    const Line engines = line_from_blow(decision.position(), line.moves, blow);
    const Score score = blow == 0 ? line.score : score_after_move(line.score);
    if (engines.size() < 2 || (is_mate(score) && !is_remote_mate(score))) {
        return std::nullopt;
    }
    const Decision struck =
        (blow == 0 ? decision : decision.after(line.moves[0])).after(engines.move(0));
    const Square landing = engines.move(0).destination();
    for (const Move answer : natural_answers(struck, landing)) {
        if (answer == engines.move(1) || (is_mate(score) && answer.to() != landing)) {
            continue;
        }
        const SearchLine tried = line_after(analyst, struck.situation(), answer, Effort::Look);
        std::vector<Move> moves = spliced(line.moves, blow + 1, tried);
        if (is_mate(score) || chances_between(-tried.score, score) >= inaccuracy_loss ||
            -tried.score - score >= piece_loss) {
            return temptation_in(struck, tried, std::move(moves), blow);
        }
        const int clarity = clarity_of(engines, score);
        const int gain =
            clarity_of(line_from_blow(decision.position(), moves, blow), score) - clarity;
        // A piece that the engine leaves untaken by choice is not one that is lost.
        const bool restores = clarity == 1 && engines.captures(0) && answer.to() == landing;
        const bool is_desperate = !exchange_at_least(struck.position(), engines.move(1), 0);
        if (gain > 0 || restores || (gain == 0 && (answer.to() == landing || is_desperate))) {
            line.moves = std::move(moves);
            break;
        }
    }
    return std::nullopt;
}

void test_continuation(Analyst& analyst, const Decision& decision, SearchLine& line, int blow) {
    const Score score = blow == 0 ? line.score : score_after_move(line.score);
    if (!is_mate(score)) {
        collect_plainly(analyst, decision, line, blow, score);
        try_other_defences(analyst, decision, line, blow, score);
    }
}

}  // namespace ferz
