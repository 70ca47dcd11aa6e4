#include "analysis/judgement.hpp"

#include <algorithm>

namespace ferz {
namespace {

constexpr Score winning_score = 200;
// A longer mate is not one that a player can be told to have overlooked.
constexpr int obvious_mate_plies = 3;
constexpr int perpetual_check_plies = 5;

bool ends_in_perpetual_check(const Line& line) {
    for (int ply = 0; ply < line.size() && line.after(ply).in_check(); ply += 2) {
        if (ply >= 4 && line.after(ply).key() == line.after(ply - 4).key()) {
            return true;
        }
    }
    return false;
}

bool is_pawn_ending(const Position& position) {
    return position.occupied() == (position.pieces(Pawn) | position.pieces(King));
}

// The ways to throw a game away without losing material.
std::optional<Tactic> spoiled_result(const Judgement& judgement, const Line& reply) {
    if (judgement.played.score == 0 && judgement.best.score >= winning_score) {
        if (status_of(reply.end()) == Status::Stalemate) {
            const Square king = reply.end().king_square(reply.end().side_to_move());
            return Tactic{
                .motif = Motif::Stalemate, .length = reply.size(), .target = {King, king}};
        }
        if (ends_in_perpetual_check(reply)) {
            return Tactic{.motif = Motif::PerpetualCheck, .length = perpetual_check_plies};
        }
    }
    if (judgement.played.score <= -winning_score && !is_pawn_ending(judgement.position)) {
        for (int plies = 0; plies <= 3; ++plies) {
            if (is_pawn_ending(reply.before(plies))) {
                return Tactic{.motif = Motif::PawnEnding, .length = plies};
            }
        }
    }
    return std::nullopt;
}

void add_causes(std::vector<Cause>& causes, bool missed, const std::vector<Tactic>& tactics) {
    for (const Tactic& tactic : tactics) {
        const Cause cause{missed, tactic};
        const bool is_new = std::none_of(causes.begin(), causes.end(), [&](const Cause& known) {
            return cause_name(known) == cause_name(cause);
        });
        if (is_new) {
            causes.push_back(cause);
        }
    }
}

// How much of the move's fault the tactics of one line account for.
int weight_of(const std::vector<Tactic>& tactics, const Line& line) {
    if (tactics.empty()) {
        return 0;
    }
    if (line.attacker_mates()) {
        return mate_in(line.size());
    }
    return std::max(1, line.gain() / (tactics.front().motif == Motif::Material ? 3 : 1));
}

std::vector<Tactic> allowed_tactics(const Judgement& judgement, const Line& reply) {
    const Score score = score_after_move(judgement.played.score);
    std::vector<Tactic> tactics = proven_tactics(reply, score);
    if (tactics.empty() && !reply.recaptures(0)) {
        // A pattern that only wins back what the move took is still its cause.
        tactics = proven_tactics(Line(reply.before(0), reply.moves()), score);
        std::erase_if(tactics,
                      [](const Tactic& tactic) { return tactic.motif == Motif::Material; });
    }
    return tactics;
}

std::vector<Cause> causes_of(const Judgement& judgement) {
    const Line reply = judgement.reply_line();
    const Line best = judgement.best_line();
    std::vector<Tactic> allowed = allowed_tactics(judgement, reply);
    std::vector<Tactic> missed = proven_tactics(best, judgement.best.score);
    // Material explains nothing if the best move ends with no more of it.
    if (best.gain() <= -reply.gain()) {
        const auto is_material = [](const Tactic& tactic) {
            return tactic.motif > Motif::Mate && tactic.motif != Motif::Promotion;
        };
        std::erase_if(allowed, is_material);
        std::erase_if(missed, is_material);
    }
    // A piece that the move took in another way was not missed.
    std::erase_if(missed, [&judgement](const Tactic& tactic) {
        return tactic.motif > Motif::Mate && tactic.target.square == judgement.move().to();
    });
    std::vector<Cause> causes;
    const std::optional<Tactic> spoiled = spoiled_result(judgement, reply);
    if (spoiled && (spoiled->motif != Motif::PawnEnding || reply.gain_after(0) <= 0)) {
        causes.push_back({false, *spoiled});
    }
    if (judgement.best.score == 0 && ends_in_perpetual_check(best)) {
        missed = {Tactic{.motif = Motif::PerpetualCheck, .length = perpetual_check_plies}};
    }
    const bool missed_first = weight_of(missed, best) > weight_of(allowed, reply);
    add_causes(causes, missed_first, missed_first ? missed : allowed);
    add_causes(causes, !missed_first, missed_first ? allowed : missed);
    return causes;
}

// Unlike the other causes, this one depends on the game so far.
std::optional<Tactic> repetition_allowed(const Judgement& judgement, PositionInGame situation) {
    if (judgement.played.score != 0 || judgement.best.score < winning_score) {
        return std::nullopt;
    }
    const std::vector<Move>& moves = judgement.played.moves;
    for (int replies = 0; replies < std::min(3, static_cast<int>(moves.size())); ++replies) {
        situation = situation.after(moves[replies]);
        if (claims_in(situation.position, situation.earlier).threefold_repetition) {
            return Tactic{.motif = Motif::Repetition, .length = replies};
        }
    }
    return std::nullopt;
}

bool misses_obvious_mate(const Judgement& judgement) {
    // A mate that is only one move slower is still the same idea, except against a mate in one.
    const int slack = judgement.best.score == mate_in(1) ? 0 : 2;
    return judgement.best.score >= mate_in(obvious_mate_plies) &&
           judgement.played.score < judgement.best.score - slack &&
           judgement.best_line().attacker_mates();
}

}  // namespace

std::string cause_name(const Cause& cause) {
    switch (cause.tactic.motif) {
        case Motif::HangingPiece:
            return cause.missed ? "misses-free-piece" : "hangs-piece";
        case Motif::HangingPawn:
            return cause.missed ? "misses-free-pawn" : "hangs-pawn";
        case Motif::CheaperAttacker:
        case Motif::Exchange:
            return cause.missed ? "misses-winning-exchange" : "losing-exchange";
        case Motif::Material:
            return cause.missed ? "misses-material" : "loses-material";
        case Motif::Stalemate:
            return "stalemate";
        default:
            return (cause.missed ? "misses-" : "allows-") +
                   std::string(theme_name(theme_of(cause.tactic.motif)));
    }
}

Line Judgement::reply_line() const {
    return Line::answering(position, move(), std::span(played.moves).subspan(1));
}

Judgement compare_lines(const Position& position, SearchLine played, SearchLine best) {
    Judgement judgement{position, std::move(played), std::move(best)};
    const bool mates_at_once = judgement.played.score == mate_in(1);
    if (judgement.best.moves.empty() || judgement.best.moves.front() == judgement.move() ||
        mates_at_once) {
        judgement.best = judgement.played;
        return judgement;
    }
    judgement.verdict = Verdict::Good;
    if (judgement.move().is_null()) {
        return judgement;
    }
    judgement.loss = std::max(
        0.0, winning_chances(judgement.best.score) - winning_chances(judgement.played.score));
    judgement.verdict = verdict_for(judgement.loss);
    if (judgement.verdict >= Verdict::Inaccuracy) {
        judgement.causes = causes_of(judgement);
    } else if (misses_obvious_mate(judgement)) {
        add_causes(judgement.causes, true,
                   proven_tactics(judgement.best_line(), judgement.best.score));
    }
    return judgement;
}

Judgement judge_studied(Analyst& analyst, const PositionInGame& situation, Move move,
                        const SearchLine& before, const SearchLine& after) {
    Judgement judgement = compare_lines(situation.position, preceded_by(move, after), before);
    if (judgement.verdict < Verdict::Inaccuracy) {
        return judgement;
    }
    // The played move has been searched one ply deeper. Give the best move the same, or a loss
    // that every move suffers just over the horizon would be blamed on this one.
    const Move best = before.moves.front();
    judgement = compare_lines(situation.position, judgement.played,
                              preceded_by(best, analyst.study(situation.after(best))));
    if (const std::optional<Tactic> repetition = repetition_allowed(judgement, situation)) {
        judgement.causes = {{false, *repetition}};
    }
    return judgement;
}

Judgement judge(Analyst& analyst, const PositionInGame& situation, Move move) {
    const SearchLine after = analyst.study(situation.after(move));
    return judge_studied(analyst, situation, move, analyst.study(situation), after);
}

}  // namespace ferz
