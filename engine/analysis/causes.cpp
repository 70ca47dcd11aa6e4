#include "analysis/causes.hpp"

#include <algorithm>

#include "analysis/positional.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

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

std::optional<Tactic> draw_allowed(const Judgement& judgement, PositionInGame situation) {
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
    const Line reply = judgement.reply_line();
    if (status_of(reply.end()) == Status::Stalemate) {
        const Square king = reply.end().king_square(reply.end().side_to_move());
        return Tactic{.motif = Motif::Stalemate, .length = reply.size(), .target = {King, king}};
    }
    if (ends_in_perpetual_check(reply)) {
        return Tactic{.motif = Motif::PerpetualCheck, .length = perpetual_check_plies};
    }
    return std::nullopt;
}

std::optional<Tactic> lost_pawn_ending(const Judgement& judgement, const Line& reply) {
    if (judgement.played.score <= -winning_score && reply.gain_after(0) <= 0 &&
        !is_pawn_ending(judgement.best_line().before(4))) {
        for (int plies = 0; plies <= 3; ++plies) {
            if (is_pawn_ending(reply.before(plies))) {
                return Tactic{.motif = Motif::PawnEnding, .length = plies};
            }
        }
    }
    return std::nullopt;
}

// How much of the move's fault the tactics of one line account for.
int weight_of(const std::vector<Tactic>& tactics, const Line& line) {
    if (tactics.empty()) {
        return 0;
    }
    const Tactic& main = tactics.front();
    if (is_mating(main.motif)) {
        return mate_in(main.length);
    }
    return std::max(1, line.gain_after(main.length - 1) / (main.motif == Motif::Material ? 3 : 1));
}

bool is_about_material(const Tactic& tactic) {
    return !is_mating(tactic.motif) && tactic.motif != Motif::Promotion;
}

bool promotes_within(const Line& line, int first_ply) {
    for (int ply = first_ply; ply < line.size(); ply += 2) {
        if (line.move(ply).promotion() != NoPieceType) {
            return true;
        }
    }
    return false;
}

// A line may wander into a gain that has little to do with its first move.
bool is_far_fetched(const Judgement& judgement, const Line& line, const Tactic& tactic) {
    constexpr int longest_run = 9;
    if (tactic.motif == Motif::Exchange && line.recaptures(1) && !line.recaptures(2) &&
        line.gain_before(2) <= 0) {
        return true;  // The count on that square says that the capture wins, but the line only
                      // trades.
    }
    if (is_mating(tactic.motif) || tactic.length <= 3) {
        return false;
    }
    if (tactic.motif == Motif::Promotion) {
        return tactic.length > longest_run;
    }
    int quiet_moves = 0;
    for (int ply = 0; ply < tactic.length; ply += 2) {
        quiet_moves += line.captures(ply) || line.after(ply).in_check() ? 0 : 1;
    }
    const int plies = line.plies_to_win(tactic.length, longest_run);
    return plies == 0 || quiet_moves > 1 ||
           line.gain_before(plies) > 2 * (judgement.best.score - judgement.played.score);
}

// Whether the best line suffers the capture that starts the reply just as badly.
bool is_lost_anyway(const Judgement& judgement, const Line& reply) {
    const Line best = judgement.best_line();
    const Move blow = reply.move(0);
    return reply.captures(0) && best.move(1) == blow && blow.to() != best.move(0).destination() &&
           blow.to() != judgement.move().destination() &&
           exchange_value(best.before(1), blow) >= exchange_value(reply.before(0), blow);
}

std::vector<Tactic> allowed_tactics(const Judgement& judgement, const Line& reply, bool costs) {
    const Score score = score_after_move(judgement.played.score);
    std::vector<Tactic> tactics = proven_tactics(reply, score);
    if (tactics.empty() && !reply.recaptures(0)) {
        // A pattern that only wins back what the move took is still its cause.
        tactics = proven_tactics(Line(reply.before(0), reply.moves()), score);
        std::erase_if(tactics, [](const Tactic& tactic) {
            return tactic.motif == Motif::Material || is_plain_capture(tactic.motif);
        });
    }
    std::erase_if(tactics, [&](const Tactic& tactic) {
        if (is_far_fetched(judgement, reply, tactic) ||
            (is_plain_capture(tactic.motif) && is_lost_anyway(judgement, reply) &&
             slip_behind(judgement, tactic) != Slip::NothingInReturn)) {
            return true;
        }
        if (tactic.motif == Motif::Promotion) {
            return !costs && promotes_within(judgement.best_line(), 1);
        }
        return is_mating(tactic.motif) ? !hastens_mate(judgement) : !costs;
    });
    const bool mates_soon = !tactics.empty() && is_mating(tactics.front().motif) &&
                            tactics.front().length <= obvious_mate_plies;
    const std::optional<Tactic> capture = opening_capture(reply);
    if (!capture || mates_soon) {
        return tactics;
    }
    // Both lines may end with the same material while only this one loses that piece.
    const Square victim = capture->target.square;
    const Square origin =
        victim == judgement.move().destination() ? judgement.move().from() : victim;
    const bool only_here =
        judgement.best_line().follow(origin, 0, 6) != NoSquare && reply.gain_after(0) > 0;
    if (drops_piece(judgement) ||
        (tactics.empty() && only_here && !is_far_fetched(judgement, reply, *capture))) {
        tactics.insert(tactics.begin(), *capture);
    }
    return tactics;
}

// After the first move two pieces can be taken at a profit, and the line takes one of them.
std::optional<Tactic> two_in_danger(const Line& line) {
    const std::optional<Position> again = after_pass(line.after(0));
    if (!again || !line.captures(2) || line.gain_after(2) <= line.gain_before(1)) {
        return std::nullopt;
    }
    Bitboard endangered = 0;
    for (const Move move : noisy_moves(*again)) {
        endangered |= exchange_value(*again, move) > 0 ? bit(move.to()) & again->occupied() : 0;
    }
    const Square won = line.move(2).to();
    if (!several(endangered) || !contains(endangered, won)) {
        return std::nullopt;
    }
    return Tactic{Motif::DoubleAttack,
                  0,
                  3,
                  piece_at(*again, line.move(0).destination()),
                  piece_at(*again, won),
                  piece_at(*again, first_square(endangered & ~bit(won)))};
}

std::vector<Tactic> missed_tactics(const Judgement& judgement, const Line& best, bool costs) {
    if (judgement.best.score == 0 && ends_in_perpetual_check(best)) {
        return {Tactic{.motif = Motif::PerpetualCheck, .length = perpetual_check_plies}};
    }
    const Line played = judgement.played_line();
    const int taken = exchange_value(judgement.position, judgement.move());
    std::vector<Tactic> tactics = proven_tactics(best, judgement.best.score);
    std::erase_if(tactics, [&](const Tactic& tactic) {
        if (is_far_fetched(judgement, best, tactic)) {
            return true;
        }
        if (!is_about_material(tactic)) {
            return is_mating(tactic.motif) ? judgement.played.score >= lowest_mate_score
                                           : !costs && promotes_within(played, 0);
        }
        // Nothing was missed if the move took the same piece in another way, or as much elsewhere.
        return !costs || tactic.target.square == judgement.move().to() ||
               (is_plain_capture(tactic.motif) &&
                exchange_value(judgement.position, best.move(0)) <= taken);
    });
    const bool has_no_pattern = tactics.empty() || tactics.front().motif == Motif::Material;
    if (const std::optional<Tactic> both = two_in_danger(best); both && costs && has_no_pattern) {
        tactics.insert(tactics.begin(), *both);
    }
    return tactics;
}

void add_causes(std::vector<Cause>& causes, const Judgement& judgement, bool missed,
                const std::vector<Tactic>& tactics) {
    for (const Tactic& tactic : tactics) {
        const Cause cause{missed, tactic, missed ? Slip::None : slip_behind(judgement, tactic)};
        const bool is_new = std::ranges::none_of(
            causes, [&](const Cause& known) { return cause_name(known) == cause_name(cause); });
        if (is_new) {
            causes.push_back(cause);
        }
    }
}

// Material that changes hands with no pattern to it, and stays so to the end of both lines.
std::optional<Cause> slow_gain(const Line& reply, const Line& best) {
    constexpr int longest = 7;
    const auto final_gain = [](const Line& line) { return line.gain_after(line.size() - 1); };
    if (final_gain(reply) + final_gain(best) <= 0 || reply.gain() + best.gain() <= 0) {
        return std::nullopt;
    }
    const bool missed = best.gain() > reply.gain();
    const Line& line = missed ? best : reply;
    // The gain must exceed what the other line wins for the same side.
    const int to_beat = std::max(0, -(missed ? reply : best).gain());
    for (int least = 1; least <= longest && final_gain(line) > 0; ++least) {
        const int plies = line.plies_to_win(least, longest);
        if (plies > 0 && line.gain_before(plies) > to_beat &&
            line.gain_before(plies) <= line.gain()) {
            return Cause{missed, {.motif = Motif::Material, .length = plies}};
        }
    }
    return std::nullopt;
}

// Where the better move protects the very piece that is lost, that is its point.
void add_defence(std::vector<Cause>& causes, const Judgement& judgement) {
    const Cause main = causes.front();
    for (const Tactic& aim : aims_of(judgement.best_line())) {
        if (aim.motif == Motif::Guard && !main.missed && aim.other == main.tactic.target) {
            causes.push_back({true, aim});
        }
    }
}

bool misses_obvious_mate(const Judgement& judgement) {
    // A mate that is only one move slower is still the same idea, except against a mate in one.
    const int slack = judgement.best.score == mate_in(1) ? 0 : 2;
    return judgement.best.score >= mate_in(obvious_mate_plies) &&
           judgement.played.score < judgement.best.score - slack &&
           judgement.best_line().attacker_mates();
}

}  // namespace

std::optional<Tactic> opening_capture(const Line& line) {
    const Position& before = line.before(0);
    const Move move = line.move(0);
    if (!line.captures(0) || !piece_at(before, move.to()) ||
        line.gain_before(0) + exchange_value(before, move) <= 0) {
        return std::nullopt;
    }
    const BoardPiece victim = piece_at(before, move.to());
    const BoardPiece taker{piece_at(before, move.from()).type, move.to()};
    Motif motif = Motif::Exchange;
    if (!line.recaptures(0) && !is_guarded(before, move.to(), move.from())) {
        motif = victim.type == Pawn ? Motif::HangingPawn : Motif::HangingPiece;
    } else if (!line.recaptures(0) && worth(taker.type) < worth(victim.type)) {
        motif = Motif::CheaperAttacker;
    }
    return Tactic{motif, 0, 1, taker, victim};
}

std::vector<Cause> causes_of(const Decision& decision, const Judgement& judgement) {
    const Line reply = judgement.reply_line();
    const Line best = judgement.best_line();
    std::vector<Cause> causes;
    if (judgement.verdict < Verdict::Inaccuracy) {
        if (misses_obvious_mate(judgement)) {
            add_causes(causes, judgement, true, proven_tactics(best, judgement.best.score));
        }
        return causes;
    }
    const std::optional<Tactic> draw = draw_allowed(judgement, decision.situation());
    if (const std::optional<Tactic> spoiled = draw ? draw : lost_pawn_ending(judgement, reply)) {
        causes.push_back({false, *spoiled});
    }
    // Material explains nothing if the best move ends with no more of it.
    const bool costs = best.gain() + reply.gain() > 0 || best.attacker_mates();
    const std::vector<Tactic> allowed = allowed_tactics(judgement, reply, costs);
    const std::vector<Tactic> missed = missed_tactics(judgement, best, costs);
    const bool misses_more = weight_of(missed, best) > weight_of(allowed, reply);
    const bool missed_first =
        misses_more && (!drops_piece(judgement) || misses_obvious_mate(judgement));
    add_causes(causes, judgement, missed_first, missed_first ? missed : allowed);
    add_causes(causes, judgement, !missed_first, missed_first ? allowed : missed);
    // A bare count of material says less than the threat that brings it about.
    for (Cause& cause : causes) {
        const std::vector<Tactic> aims = aims_of(judgement.line_of(cause));
        if (cause.tactic.motif == Motif::Material && !aims.empty() &&
            !is_positional(aims.front().motif)) {
            const int length = cause.tactic.length;
            cause.tactic = aims.front();
            cause.tactic.length = length;
        }
    }
    if (!causes.empty()) {
        add_defence(causes, judgement);
        return causes;
    }
    causes = positional_causes(decision, judgement);
    if (const std::optional<Cause> gain = slow_gain(reply, best);
        gain && !is_far_fetched(judgement, judgement.line_of(*gain), gain->tactic) &&
        (gain->missed || !is_lost_anyway(judgement, reply))) {
        const bool has_threat = !causes.empty() && !is_positional(causes.front().tactic.motif);
        const bool is_main =
            !has_threat && (gain->tactic.length <= 3 || reply.gain() + best.gain() >= piece_loss);
        causes.insert(is_main ? causes.begin() : causes.end(), *gain);
    }
    return causes;
}

}  // namespace ferz
