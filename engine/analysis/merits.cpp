#include "analysis/merits.hpp"

#include <algorithm>
#include <array>

#include "analysis/causes.hpp"
#include "analysis/recommendation.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using Earned = std::optional<Praise>;

constexpr double flawless_within = 2;
// From this rating on, moving an attacked piece goes without saying.
constexpr int routine_defence_rating = 1200;

// What the opponent's last move took, which the mover has first to win back.
int just_lost(const Judgement& judgement) {
    return exchange_values[judgement.previous.captured];
}

// A piece that has stepped off a line to the queen cannot be taken at all.
bool uncovers_more(const Position& after, Square offered) {
    const std::optional<Position> ignored = after_pass(after);
    const Grab threat = ignored ? best_grab(*ignored) : Grab{};
    return threat.move && threat.move.from() != offered &&
           threat.gain > best_capture_gain(after, offered);
}

Earned winning_stroke(const Judgement& judgement) {
    const Line line = judgement.played_line();
    const std::vector<Tactic> tactics = proven_tactics(line, judgement.played.score);
    const Tactic tactic = tactics.empty() ? Tactic{} : tactics.front();
    const bool mates = is_mating(tactic.motif) && tactic.length <= 5;
    const bool is_offered = exchange_value(judgement.position, judgement.move()) < 0 &&
                            worth(piece_at(judgement.position, judgement.move().from()).type) -
                                    worth(judgement.position.captured_by(judgement.move())) >=
                                piece_loss &&
                            best_capture_gain(line.after(0), judgement.move().to()) > 0 &&
                            judgement.move().promotion() == NoPieceType;
    // Where any move wins, or the piece was lost anyway, giving it up is no feat.
    const std::optional<Position> passed = after_pass(judgement.position);
    const bool was_safe = passed && best_capture_gain(*passed, judgement.move().from()) == 0;
    const bool is_sound = judgement.loss < flawless_within / 2 &&
                          judgement.played.score >= worth(Pawn) &&
                          judgement.played.score < decided_score;
    const bool is_won_back = line.recaptures(2) && line.gain_before(3) >= 0;
    if (is_offered && was_safe && !is_won_back &&
        (mates || (is_sound && !uncovers_more(line.after(0), judgement.move().to())))) {
        return Praise{Merit::Sacrifice, mates ? tactic : Tactic{}};
    }
    if (mates) {
        return Praise{Merit::Mate, tactic};
    }
    if (tactics.empty() || tactic.ply != 0 || tactic.motif == Motif::Attack ||
        tactic.motif == Motif::Material || tactic.motif == Motif::Promotion ||
        is_mating(tactic.motif)) {
        return std::nullopt;
    }
    const int won = line.gain_after(tactic.length - 1) - just_lost(judgement);
    if (std::min(won, line.gain()) < piece_loss) {
        return std::nullopt;
    }
    if (!is_plain_capture(tactic.motif)) {
        // A move that takes a piece was not played for what it then attacks.
        const bool is_incidental =
            (tactic.motif == Motif::Fork || tactic.motif == Motif::DoubleAttack) &&
            line.gain_before(1) >= piece_loss;
        return is_incidental ? std::nullopt : Earned(Praise{Merit::Tactic, tactic});
    }
    const bool is_gift =
        tactic.motif != Motif::Exchange &&
        exchange_value(judgement.position, judgement.move()) - just_lost(judgement) >= piece_loss;
    return is_gift ? Earned(Praise{Merit::Punishes, tactic}) : std::nullopt;
}

Earned parried_threat(const Judgement& judgement) {
    const std::optional<Position> passed = after_pass(judgement.position);
    const Position next = judgement.position.after(judgement.move());
    if (!passed || next.in_check()) {
        return std::nullopt;
    }
    if (mating_move(*passed)) {
        return Praise{Merit::ParriesThreat, {.motif = Motif::Mate, .length = 1}};
    }
    const Grab threat = best_grab(*passed);
    if (judgement.rating >= routine_defence_rating ||
        std::abs(judgement.played.score) >= decided_score || threat.gain < worth(Knight) ||
        judgement.position.is_capture(judgement.move()) || best_grab(next).gain > worth(Pawn) ||
        judgement.reply_line().gain_after(0) > worth(Pawn)) {
        return std::nullopt;
    }
    const std::optional<Tactic> capture = opening_capture(Line(*passed, {&threat.move, 1}));
    return capture ? Earned(Praise{Merit::ParriesThreat, *capture}) : std::nullopt;
}

bool is_only_move(Analyst& analyst, const Decision& decision, const Judgement& judgement) {
    constexpr double least_gap = 20;
    constexpr double obvious_share = 0.6;
    const Move move = judgement.move();
    // Taking what is there for the taking, or one of very few moves, is no find.
    if (judgement.verdict != Verdict::Best || winning_chances(judgement.played.score) < 40 ||
        count_legal_moves(judgement.position) < 4 || exchange_value(judgement.position, move) > 0 ||
        (just_lost(judgement) > 0 && judgement.previous.move.to() == move.to())) {
        return false;
    }
    const Instincts instincts(decision);
    const Move rival = instincts.ideas()[instincts.ideas().front().move == move ? 1 : 0].move;
    if (instincts.share_of(move) > obvious_share ||
        chances_between(judgement.played.score,
                        line_after(analyst, decision.situation(), rival, Effort::Glance).score) <
            least_gap) {
        return false;
    }
    return std::ranges::all_of(std::array{Effort::Glance, Effort::Scrutiny}, [&](Effort effort) {
        const std::vector<SearchLine> lines =
            analyst.best_lines(decision.situation(), 2, nodes_for(effort)).lines;
        return lines.size() == 2 && lines[0].moves.front() == move &&
               chances_between(lines[0].score, lines[1].score) >= least_gap;
    });
}

// There is often a much better way to meet the same threat.
bool stands_a_closer_look(Analyst& analyst, const Decision& decision, Assessment& after,
                          Move move) {
    after.deepen(analyst, Effort::Look);
    const SearchLine best = Assessment(analyst, decision.situation(), Effort::Look).line();
    return best.moves.empty() || best.moves.front() == move ||
           chances_between(best.score, -after.line().score) < flawless_within;
}

}  // namespace

void add_praise(Analyst& analyst, const Decision& decision, Assessment& after,
                Judgement& judgement) {
    const Move move = judgement.move();
    if (move.is_null() || judgement.loss >= flawless_within ||
        judgement.played.score <= -2 * decided_score ||
        status_of(judgement.position.after(move)) == Status::Stalemate ||
        (judgement.book && judgement.played.score != mate_in(1))) {
        return;
    }
    if (winning_stroke(judgement)) {
        after.deepen(analyst, Effort::Look);
        after.lengthen(analyst);
        Judgement closer = judgement;
        closer.played = preceded_by(move, after.line());
        closer.praise = winning_stroke(closer);
        if (closer.praise && closer.played.score > -lowest_mate_score &&
            chances_between(closer.best.score, closer.played.score) < inaccuracy_loss) {
            closer.best = closer.verdict == Verdict::Best ? closer.played : closer.best;
            judgement = std::move(closer);
            return;
        }
    }
    if (const Earned parry = parried_threat(judgement);
        parry && stands_a_closer_look(analyst, decision, after, move)) {
        judgement.praise = parry;
    }
    const bool stops_mate = judgement.praise && is_mating(judgement.praise->tactic.motif);
    if (!stops_mate && is_only_move(analyst, decision, judgement)) {
        judgement.praise = Praise{Merit::OnlyMove};
    }
}

Tactic point_of_sacrifice(const Judgement& judgement) {
    const Line line = judgement.played_line();
    const std::vector<Tactic> tactics = convincing_tactics(line, judgement.played.score);
    return tactics.empty() ? later_aim(line).value_or(Tactic{}) : tactics.front();
}

}  // namespace ferz
