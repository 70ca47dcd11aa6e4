#include "analysis/evidence.hpp"

#include "analysis/verdicts.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// What the first move of the line threatens, for a side whose score that line gives.
FreeMove threat_of(Analyst& analyst, const PositionInGame& situation, Move move, Score score) {
    return after_passing(analyst, situation.after(move), score_after_move(score), Effort::Glance,
                         &situation.position);
}

// A quiet move after which the other side would be far better off if it could pass.
std::optional<Tactic> zugzwang_in(Analyst& analyst, PositionInGame situation, const Line& line,
                                  Score score) {
    constexpr int most_officers = 4;
    constexpr int last_ply = 4;
    const Position& start = situation.position;
    if (count(officers_of(start, White) | officers_of(start, Black)) > most_officers) {
        return std::nullopt;
    }
    for (int ply = 0; ply <= last_ply && ply + 1 < line.size(); ++ply) {
        situation = situation.after(line.move(ply));
        if (ply % 2 == 1 || situation.position.in_check() || line.captures(ply + 1)) {
            continue;
        }
        const Assessment passed(analyst, situation.after(Move::null()), Effort::Look);
        // The attacker could lose a move to give the turn back, and that would show the same.
        if (chances_between(score, passed.line().score) >= blunder_loss) {
            return Tactic{Motif::Zugzwang, ply, ply + 2,
                          piece_at(situation.position, line.move(ply).destination())};
        }
    }
    return std::nullopt;
}

}  // namespace

Evidence plain_evidence(const Judgement& judgement) {
    const Line reply = judgement.reply_line();
    return {plain_account(judgement.position, judgement.move()),
            reply.size() > 0 ? plain_account(reply.before(0), reply.move(0)) : ThreatAccount{},
            plain_account(judgement.position, judgement.best.moves.front())};
}

ThreatAccount account_of(Analyst& analyst, const Decision& decision, const Judgement& judgement) {
    const PositionInGame& situation = decision.situation();
    return {after_passing(analyst, situation, judgement.best.score, Effort::Glance),
            threat_of(analyst, situation, judgement.move(), judgement.played.score)};
}

Evidence searched_evidence(Analyst& analyst, const Decision& decision, const Judgement& judgement) {
    const PositionInGame& situation = decision.situation();
    const PositionInGame next = situation.after(judgement.move());
    const Line reply = judgement.reply_line();
    const Score reply_score = score_after_move(judgement.played.score);

    Evidence evidence;
    evidence.played = account_of(analyst, decision, judgement);
    evidence.best = {evidence.played.before,
                     threat_of(analyst, situation, judgement.best.moves[0], judgement.best.score)};
    evidence.best_zugzwang =
        zugzwang_in(analyst, situation, judgement.best_line(), judgement.best.score);
    if (reply.size() == 0) {
        return evidence;
    }
    evidence.reply = {evidence.played.after, threat_of(analyst, next, reply.move(0), reply_score)};
    evidence.reply_zugzwang = zugzwang_in(analyst, next, reply, reply_score);
    // What the better move has to prevent is the reply.
    evidence.best.before.wish = reply.move(0);
    const std::optional<Position> passed = after_pass(judgement.position);
    if (passed && is_legal(*passed, reply.move(0))) {
        const Assessment struck(analyst, situation.after(Move::null()).after(reply.move(0)),
                                Effort::Look);
        evidence.reply_after_pass = struck.line().score;
    }
    return evidence;
}

}  // namespace ferz
