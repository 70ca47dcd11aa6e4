#include "analysis/tactic.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/combinations.hpp"
#include "analysis/patterns.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

// A pattern later than this is no longer the point of the first move.
constexpr int last_pattern_ply = 4;
constexpr int longest_plain_gain = 9;

bool is_shut_in_on_back_rank(const Position& mate) {
    const Color loser = mate.side_to_move();
    const Square king = mate.king_square(loser);
    const Bitboard exits = king_attacks(king) & ~back_rank(loser);
    // Where an exit is under attack anyway, the piece that stands on it is not to blame.
    const Bitboard walls = mate.pieces(loser) & ~mate.attacked_by(~loser, mate.occupied());
    return contains(back_rank(loser), king) && (exits & ~walls) == 0 &&
           (mate.checkers() & back_rank(loser)) != 0;
}

Tactic mate_in_line(const Line& line) {
    const Position& mate = line.end();
    return {.motif = is_shut_in_on_back_rank(mate) ? Motif::BackRankMate : Motif::Mate,
            .ply = line.size() - 1,
            .length = line.size(),
            .actor = piece_at(mate, first_square(mate.checkers())),
            .target = piece_at(mate, mate.king_square(mate.side_to_move()))};
}

bool pays_off(const Line& line, const Tactic& tactic) {
    const int won = line.gain_after(tactic.length - 1);
    const bool lasts = line.gain() > 0 || tactic.motif == Motif::Promotion;
    const bool serves_mate = tactic.motif == Motif::PinnedGuard ||
                             tactic.motif == Motif::DiscoveredCheck ||
                             tactic.motif == Motif::Promotion;
    if (line.attacker_mates() && (serves_mate || tactic.length >= line.size())) {
        return serves_mate;
    }
    const int least = tactic.ply < last_pattern_ply ? 0 : worth(Pawn);
    return lasts && won > std::max(least, line.gain_before(tactic.ply));
}

// The shortest start of the line that shows all of the gain.
std::optional<Tactic> plain_gain(const Line& line) {
    const int gain = line.gain();
    const int longest = std::min(line.size(), gain > worth(Pawn) ? longest_plain_gain : 5);
    for (int length = 1; gain > 0 && length <= longest; ++length) {
        // A pawn that does not fall by force is as likely to have been given as won.
        if (gain <= worth(Pawn) && line.free_answers(length) > 0) {
            break;
        }
        if (line.gain_before(length) == gain && !line.recaptures(length) &&
            line.gain_after(length - 1) >= gain) {
            return Tactic{.motif = Motif::Material, .length = length};
        }
    }
    return std::nullopt;
}

// A pattern that wins a pawn is not the point of a line that wins a rook.
void sort_by_importance(const Line& line, std::vector<Tactic>& tactics) {
    const auto rank = [&line](const Tactic& tactic) {
        // A pin that only lets a piece land safely prepares the blow, and is not the blow.
        const bool prepares = tactic.motif == Motif::PinnedGuard && !line.captures(tactic.ply);
        const bool is_side_show = prepares || 2 * line.gain_after(tactic.length - 1) < line.gain();
        const bool is_vague = tactic.motif == Motif::Attack;
        return std::tuple(tactic.motif == Motif::Clearance, tactic.motif == Motif::Material,
                          is_side_show, is_vague, tactic.ply, -traits_of(tactic.motif).weight);
    };
    std::stable_sort(tactics.begin(), tactics.end(),
                     [&rank](const Tactic& a, const Tactic& b) { return rank(a) < rank(b); });
}

// Whether the defender puts a piece that was safe where it is simply taken. Engines do that in a
// bad position, and people do not.
bool gives_piece_away(const Line& line, int ply) {
    const Move move = line.move(ply);
    const std::optional<Position> passed = after_pass(line.before(ply));
    return passed && !line.captures(ply) && line.captures_on(ply + 1, move.destination()) &&
           !exchange_at_least(line.before(ply), move, 0) &&
           best_grab(*passed).gain < -exchange_value(line.before(ply), move) &&
           !mating_move(*passed) && line.before(ply).pinned() == 0;
}

// A line may wander into a gain that has little to do with its first move.
bool is_far_fetched(const Line& line, const Tactic& tactic) {
    if (tactic.motif == Motif::Exchange && line.recaptures(1) && !line.recaptures(2) &&
        line.gain_before(2) <= 0) {
        return true;  // The count on that square promised a gain, but the line only trades.
    }
    if (tactic.motif == Motif::Promotion) {
        return tactic.length > longest_plain_gain;
    }
    const bool starts_quietly = !line.captures(0) && !line.after(0).in_check();
    // After a quiet move the other side has time to see a trap coming, unless it drives the piece.
    if (tactic.motif == Motif::TrappedPiece && tactic.ply > 0 && starts_quietly &&
        !is_driven_into_trap(line, tactic)) {
        return true;
    }
    // The threat that makes an engine give something up is the point, and not what it gives.
    if (tactic.motif == Motif::Material && starts_quietly && line.captures(1) &&
        !exchange_at_least(line.before(1), line.move(1), 0)) {
        return true;
    }
    // A piece that is attacked late and left for two moves was given away.
    if (tactic.motif == Motif::Attack && tactic.ply > 0 && tactic.length > tactic.ply + 3) {
        return true;
    }
    int quiet_moves = 0;
    for (int ply = 0; ply + 1 < tactic.length; ply += 2) {
        if (gives_piece_away(line, ply + 1)) {
            return true;
        }
        quiet_moves += line.captures(ply) || line.after(ply).in_check() ? 0 : 1;
    }
    return tactic.length > 3 && (quiet_moves > (line.gain() > worth(Pawn) ? 2 : 1) ||
                                 line.plies_to_win(tactic.length, longest_plain_gain) == 0);
}

// A fork is a double attack too.
void drop_restated_forks(std::vector<Tactic>& tactics) {
    const auto fork = std::ranges::find(tactics, Motif::Fork, &Tactic::motif);
    const int ply = fork != tactics.end() ? fork->ply : -1;
    std::erase_if(tactics, [ply](const Tactic& tactic) {
        return tactic.motif == Motif::DoubleAttack && tactic.ply == ply;
    });
}

// What is won before any pattern is made needs no pattern to explain it.
void put_plain_gain_first(const Line& line, std::vector<Tactic>& tactics) {
    const bool has_pattern = !tactics.empty() && tactics.front().motif != Motif::Clearance;
    // Nor does a pattern that adds one more pawn to what its own move takes.
    const int plies =
        has_pattern ? line.plies_to_win(
                          1, tactics.front().ply + int{tactics.front().ply > 0 &&
                                                       tactics.front().motif == Motif::Deflection &&
                                                       tactics.front().target.type == Pawn})
                    : 0;
    std::optional<Tactic> gain = has_pattern ? std::nullopt : plain_gain(line);
    if (plies > 0 && 2 * line.gain_before(plies) >= line.gain()) {
        gain = Tactic{.motif = Motif::Material, .length = plies};
    }
    if (gain && !is_far_fetched(line, *gain)) {
        tactics.insert(tactics.begin(), *gain);
    } else if (!has_pattern) {
        tactics.clear();
    }
}

}  // namespace

bool is_driven_into_trap(const Line& line, const Tactic& tactic) {
    const Move flight = line.move(1);
    return tactic.motif == Motif::TrappedPiece && tactic.ply == 2 &&
           flight.to() == tactic.target.square && !line.captures(1) &&
           contains(victims_of(line.after(0), line.move(0).destination()), flight.from());
}

std::vector<Tactic> find_tactics(const Line& line) {
    std::vector<Tactic> tactics;
    for (int ply = 0; ply <= last_pattern_ply && ply < line.size(); ply += 2) {
        const std::vector<Tactic> patterns = patterns_at(line, ply);
        tactics.insert(tactics.end(), patterns.begin(), patterns.end());
    }
    if (const std::optional<Tactic> promotion = promotion_in(line)) {
        tactics.push_back(*promotion);
    }
    std::erase_if(tactics, [&line](const Tactic& tactic) { return !pays_off(line, tactic); });
    sort_by_importance(line, tactics);
    // Most other patterns are attacks too, and say more.
    if (!tactics.empty()) {
        tactics.erase(
            std::remove_if(tactics.begin() + 1, tactics.end(),
                           [](const Tactic& tactic) { return tactic.motif == Motif::Attack; }),
            tactics.end());
    }
    if (line.attacker_mates()) {
        tactics.insert(tactics.begin(), mate_in_line(line));
    } else if (const std::optional<Tactic> gain = plain_gain(line); gain && tactics.empty()) {
        tactics.push_back(*gain);
    }
    return tactics;
}

std::vector<Tactic> proven_tactics(const Line& line, Score attacker_score) {
    if (!line.attacker_mates()) {
        return find_tactics(line);
    }
    if (attacker_score < lowest_mate_score) {
        return {};
    }
    Tactic mate = mate_in_line(line);
    mate.length = std::max(mate.length, mate_score - attacker_score);
    return {mate};
}

std::vector<Tactic> convincing_tactics(const Line& line, Score attacker_score) {
    std::vector<Tactic> mate =
        line.attacker_mates() ? proven_tactics(line, attacker_score) : std::vector<Tactic>{};
    if (line.attacker_mates() && mate.empty()) {
        return {};
    }
    std::vector<Tactic> tactics = find_tactics(line);
    for (const Tactic& tactic : combinations_in(line)) {
        // A combination tells a deflection from an overload, which a pattern does not.
        std::erase_if(tactics, [&](const Tactic& known) {
            return known.motif == Motif::Deflection && tactic.motif == Motif::Overload &&
                   known.ply == tactic.ply;
        });
        const bool pays = line.gain() > 0 && line.gain_after(tactic.length - 1) > 0;
        if ((pays || !mate.empty()) &&
            std::ranges::find(tactics, tactic.motif, &Tactic::motif) == tactics.end()) {
            tactics.push_back(tactic);
        }
    }
    std::erase_if(tactics, [&](const Tactic& tactic) {
        return mate.empty() ? is_far_fetched(line, tactic)
                            : traits_of(tactic.motif).kind != MotifKind::Combination ||
                                  tactic.motif == Motif::Attack;
    });
    drop_restated_forks(tactics);
    sort_by_importance(line, tactics);
    if (mate.empty()) {
        put_plain_gain_first(line, tactics);
    } else {
        // A piece that is given up for mate is given to lure the king, or to get out of the way.
        std::ranges::stable_sort(tactics, {}, [&](const Tactic& tactic) {
            const bool is_given = line.captures_on(tactic.ply + 1, tactic.actor.square);
            return !is_given || (tactic.motif != Motif::Decoy && tactic.motif != Motif::Clearance);
        });
    }
    tactics.insert(tactics.begin(), mate.begin(), mate.end());
    return tactics;
}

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

}  // namespace ferz
