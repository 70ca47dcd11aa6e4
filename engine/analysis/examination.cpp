#include "analysis/examination.hpp"

#include <algorithm>

#include "analysis/merits.hpp"
#include "analysis/recommendation.hpp"
#include "analysis/verdicts.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// Below the least loss that is blamed, since a short search may underrate it.
constexpr double suspicious_loss = 3.5;

bool is_suspect(const Position& position, Move move, const SearchLine& before,
                const SearchLine& after) {
    if (move.is_null() || before.moves.empty() || count_legal_moves(position) == 1 ||
        is_sound_book_move(position, move)) {
        return false;
    }
    const Score played = preceded_by(move, after).score;
    if (std::abs(before.score) >= decided_score && material_dropped(position, move) >= piece_loss) {
        return true;
    }
    const bool concerns_mate =
        played < before.score && (before.score >= mate_in(3) || played <= mated_in(4));
    return concerns_mate || chances_between(before.score, played) >= suspicious_loss ||
           (!is_mate(played) && before.score - played >= worth(Knight) &&
            Line(position, before.moves).gain() +
                    Line::answering(position, move, after.moves).gain() >=
                piece_loss);
}

// The engine's answer to a dropped piece may be some deeper stroke. A learner needs the capture.
SearchLine with_plainest_reply(Analyst& analyst, const Decision& decision, SearchLine played) {
    const Move move = played.moves.front();
    const PositionInGame next = decision.situation().after(move);
    const Move grab = best_grab(next.position).move;
    if (played.moves.size() < 2 || played.moves[1] == grab || played.score <= mated_in(4) ||
        material_dropped(decision.position(), move) < piece_loss) {
        return played;
    }
    SearchLine plain = preceded_by(move, line_after(analyst, next, grab, Effort::Look));
    if (chances_between(plain.score, played.score) < inaccuracy_loss) {
        played.moves = std::move(plain.moves);
    }
    return played;
}

bool is_plainly_bad(const Position& position, Move move, const SearchLine& before,
                    const SearchLine& after) {
    const bool is_taken = !after.moves.empty() &&
                          after.moves.front() == best_grab(position.after(move)).move &&
                          material_dropped(position, move) >= piece_loss;
    return after.score >= mate_in(3) || (is_taken && before.score + after.score >= worth(Knight));
}

Judgement weigh_closely(Analyst& analyst, const Decision& decision, Move move, Assessment& before,
                        Assessment& after, Effort effort) {
    before.deepen(analyst, effort);
    // Where a piece or the king simply falls, only the better move is in any doubt.
    const Effort proof = is_plainly_bad(decision.position(), move, before.line(), after.line())
                             ? Effort::Look
                             : effort;
    after.deepen(analyst, proof);
    const SearchLine best = tested_best(analyst, decision.situation(), before, move, effort);
    after.lengthen(analyst);
    const SearchLine played =
        with_plainest_reply(analyst, decision, preceded_by(move, after.line()));
    return weigh_lines(decision, played, material_kept(analyst, decision, best, played));
}

// A heavy verdict that rests on nothing plain to see is the likeliest to be wrong.
bool needs_scrutiny(const Judgement& judgement) {
    const auto is_plain = [](const Cause& cause) {
        return is_mating(cause.tactic.motif) ||
               (!cause.missed && cause.tactic.motif < Motif::Material && cause.tactic.length <= 3);
    };
    return judgement.verdict == Verdict::Blunder &&
           judgement.loss < blunder_loss + inaccuracy_loss &&
           std::ranges::none_of(judgement.causes, is_plain);
}

void suit_to_player(Analyst& analyst, const Decision& decision, Judgement& judgement) {
    const Instincts instincts(decision);
    if (const std::optional<SearchLine> natural =
            natural_equal(analyst, decision, instincts, judgement.best, judgement.move())) {
        Judgement suited = weigh_lines(decision, judgement.played, *natural);
        if (suited.verdict == judgement.verdict &&
            suited.causes.size() >= judgement.causes.size()) {
            suited.loss = std::max(suited.loss, judgement.loss);
            judgement = std::move(suited);
        }
    }
    // Any sound move avoids a short tactic, while a missed chance needs the one move.
    const double finders = instincts.share_of(judgement.best.moves.front());
    const Cause* main = judgement.causes.empty() ? nullptr : &judgement.causes.front();
    const bool allows_short_tactic = main != nullptr && !main->missed &&
                                     !is_positional(main->tactic.motif) && main->tactic.length <= 3;
    judgement.avoidable = allows_short_tactic
                              ? std::max(finders, 1 - 2 * instincts.share_of(judgement.move()))
                              : finders;
}

}  // namespace

Judgement examine(Analyst& analyst, const Decision& decision, Move move, Assessment& before,
                  Assessment& after) {
    const auto stays_suspect = [&] {
        return is_suspect(decision.position(), move, before.line(), after.line());
    };
    // A gain that the search did not foresee shows that it was too short.
    const bool surprises =
        chances_between(-after.line().score, before.line().score) >= inaccuracy_loss;
    if (stays_suspect() || surprises) {
        after.deepen(analyst, Effort::Look);
        before.deepen(analyst, Effort::Look);
    }
    Judgement judgement;
    if (stays_suspect()) {
        const bool is_decided =
            std::abs(before.line().score) >= 2 * decided_score &&
            chances_between(before.line().score, -after.line().score) < mistake_loss;
        judgement = weigh_closely(analyst, decision, move, before, after,
                                  is_decided ? Effort::Look : Effort::Study);
        if (needs_scrutiny(judgement)) {
            judgement = weigh_closely(analyst, decision, move, before, after, Effort::Scrutiny);
        }
    } else {
        judgement = weigh_lines(decision, preceded_by(move, after.line()), before.line());
    }
    if (judgement.is_fault()) {
        suit_to_player(analyst, decision, judgement);
    } else {
        add_praise(analyst, decision, after, judgement);
    }
    return judgement;
}

Judgement examine_against(Analyst& analyst, const Decision& decision, Move move, Move solution) {
    const SearchLine best = line_after(analyst, decision.situation(), solution, Effort::Study);
    Assessment after(analyst, decision.situation().after(move), Effort::Study);
    after.lengthen(analyst);
    Judgement judgement = weigh_lines(
        decision, with_plainest_reply(analyst, decision, preceded_by(move, after.line())), best);
    if (!judgement.is_fault()) {
        add_praise(analyst, decision, after, judgement);
    }
    return judgement;
}

}  // namespace ferz
