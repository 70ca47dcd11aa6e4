#include "analysis/examination.hpp"

#include <algorithm>

#include "analysis/causes.hpp"
#include "analysis/merits.hpp"
#include "analysis/natural_play.hpp"
#include "analysis/recommendation.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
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
        played < before.score && (before.score >= mate_in(3) || played <= mated_in(6));
    return concerns_mate || chances_between(before.score, played) >= suspicious_loss ||
           (!is_mate(played) && before.score - played >= worth(Knight) &&
            Line(position, before.moves).gain() +
                    Line::answering(position, move, after.moves).gain() >=
                piece_loss);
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
        with_plainest_reply(analyst, decision, preceded_by(move, after.line()), best.score);
    return weigh_lines(decision, played,
                       with_plainest_best(analyst, decision,
                                          material_kept(analyst, decision, best, played), played));
}

// A heavy verdict that rests on nothing plain to see is the likeliest to be wrong, and so are its
// lines.
bool needs_scrutiny(const Judgement& judgement) {
    const auto is_plain = [](const Cause& cause) {
        const Tactic& tactic = cause.tactic;
        return is_mating(tactic.motif) || (wins_material(tactic.motif) && tactic.length <= 3 &&
                                           tactic.motif != Motif::Material);
    };
    const bool is_narrow_blunder = judgement.verdict == Verdict::Blunder &&
                                   judgement.loss < blunder_loss + inaccuracy_loss / 2;
    // So is advice that leaves a piece to be taken.
    const bool is_bold =
        material_dropped(judgement.position, judgement.best.moves.front()) >= piece_loss;
    return judgement.loss >= mistake_loss &&
           (is_bold || judgement.causes.empty() || !is_plain(judgement.causes.front()) ||
            (is_narrow_blunder && judgement.causes.front().tactic.target.type == Pawn));
}

// A mistake in which no tactic has been found often has one that lies deeper.
bool is_still_obscure(const Judgement& judgement) {
    const Tactic main = judgement.causes.empty() ? Tactic{} : judgement.causes.front().tactic;
    return judgement.loss >= mistake_loss &&
           (is_positional(main.motif) || main.motif == Motif::Material);
}

// Where four times the nodes changed nothing, still more seldom do.
bool agree(const Judgement& one, const Judgement& other) {
    return one.best.moves.front() == other.best.moves.front() &&
           one.reply_line().move(0) == other.reply_line().move(0) &&
           std::abs(one.loss - other.loss) < inaccuracy_loss;
}

// Of the game so far only repetitions count, so that a move means the same wherever it is met.
Decision without_habits(const Decision& decision) {
    return Decision(decision.situation(), decision.rating());
}

void suit_to_player(Analyst& analyst, const Decision& decision, Judgement& judgement) {
    const Instincts instincts(without_habits(decision));
    if (const std::optional<SearchLine> natural =
            natural_equal(analyst, decision, instincts, judgement.best, judgement.move())) {
        Judgement suited = weigh_lines(decision, judgement.played, *natural);
        if (suited.verdict == judgement.verdict &&
            (judgement.causes.empty() || is_positional(judgement.causes.front().tactic.motif) ||
             !judgement.causes.front().missed)) {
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

void find_point(Analyst& analyst, const Decision& decision, Assessment& after,
                Judgement& judgement) {
    const Decision bare = without_habits(decision);
    const Move move = judgement.move();
    if (move.is_null() || analyst.stopped()) {
        return;
    }
    if (judgement.is_fault()) {
        judgement.temptation = try_natural_answer(analyst, bare, judgement.played, 1);
        judgement.better_temptation = try_natural_answer(analyst, bare, judgement.best, 0);
        test_continuation(analyst, bare, judgement.played, 1);
        test_continuation(analyst, bare, judgement.best, 0);
        const Evidence evidence = searched_evidence(analyst, decision, judgement);
        explain_fault(decision, evidence, judgement);
        judgement.threatens = evidence.played.after.threat;
        return;
    }
    add_praise(analyst, bare, after, judgement);
    if (material_dropped(decision.position(), move) > 0 &&
        inviting_capture(decision.position(), move)) {
        judgement.temptation = try_natural_answer(analyst, bare, judgement.played, 0);
    }
    const ThreatAccount threats = account_of(analyst, decision, judgement);
    judgement.threatens = threats.after.threat;
    judgement.purposes = purposes_of(judgement, threats);
    if (judgement.praise && judgement.praise->merit == Merit::Sacrifice) {
        judgement.praise->tactic = point_of_sacrifice(judgement);
    }
}

// A short search is slowest to see how far a forcing reply leads, above all a sacrifice.
bool has_sharp_reply(const Position& position, Move move, const SearchLine& after) {
    const Line reply = Line::answering(position, move, after.moves);
    const Position& next = reply.before(0);
    const bool can_sacrifice = std::ranges::any_of(noisy_moves(next), [&](Move blow) {
        return !exchange_at_least(next, blow, 0) && next.after(blow).in_check();
    });
    return can_sacrifice || (reply.size() > 0 && !reply.recaptures(0) &&
                             (reply.after(0).in_check() || reply.gain() > 0));
}

}  // namespace

Judgement examine(Analyst& analyst, const Decision& decision, Move move) {
    analyst.forget();
    const PositionInGame next = decision.situation().after(move);
    Assessment after(analyst, next, Effort::Look);
    Assessment before(analyst, decision.situation(), Effort::Look);
    const auto stays_suspect = [&] {
        return is_suspect(decision.position(), move, before.line(), after.line());
    };
    // A gain that the search did not foresee shows that it was too short.
    const bool surprises =
        chances_between(-after.line().score, before.line().score) >= inaccuracy_loss;
    const bool is_open = std::abs(after.line().score) < decided_score;
    if (is_open && has_sharp_reply(decision.position(), move, after.line())) {
        after.deepen(analyst, Effort::Study);
    }
    // A combination that wins something and yet seems to cost nothing is not understood yet.
    if (const Line reply = Line::answering(decision.position(), move, after.line().moves);
        is_open && reply.size() > 0 && reply.after(0).in_check() && reply.gain() > 0 &&
        !stays_suspect()) {
        after.deepen(analyst, Effort::Scrutiny);
    }
    if (surprises) {
        before.deepen(analyst, Effort::Study);
    }
    Judgement judgement;
    if (stays_suspect()) {
        const bool is_decided =
            std::abs(before.line().score) >= 2 * decided_score &&
            chances_between(before.line().score, -after.line().score) < mistake_loss;
        judgement = weigh_closely(analyst, decision, move, before, after,
                                  is_decided ? Effort::Look : Effort::Study);
        bool is_settled = false;
        if (needs_scrutiny(judgement)) {
            Judgement closer =
                weigh_closely(analyst, decision, move, before, after, Effort::Scrutiny);
            is_settled = agree(judgement, closer);
            judgement = std::move(closer);
        }
        if (!is_settled && is_still_obscure(judgement)) {
            judgement = weigh_closely(analyst, decision, move, before, after, Effort::Inquest);
        }
    } else {
        judgement = weigh_lines(decision, preceded_by(move, after.line()), before.line());
    }
    if (judgement.is_fault()) {
        suit_to_player(analyst, decision, judgement);
    }
    find_point(analyst, decision, after, judgement);
    return judgement;
}

Judgement examine_against(Analyst& analyst, const Decision& decision, Move move, Move solution) {
    analyst.forget();
    const SearchLine best = line_after(analyst, decision.situation(), solution, Effort::Study);
    Assessment after(analyst, decision.situation().after(move), Effort::Study);
    after.lengthen(analyst);
    Judgement judgement = weigh_lines(
        decision,
        with_plainest_reply(analyst, decision, preceded_by(move, after.line()), best.score), best);
    find_point(analyst, decision, after, judgement);
    return judgement;
}

}  // namespace ferz
