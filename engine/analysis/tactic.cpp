#include "analysis/tactic.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/patterns.hpp"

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
    // A pawn that falls later than at once is as likely to have been given as won.
    const int longest = std::min(line.size(), gain > worth(Pawn) ? longest_plain_gain : 1);
    for (int length = 1; gain > 0 && length <= longest; ++length) {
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
        return std::tuple(is_side_show, tactic.motif == Motif::Attack, tactic.ply, tactic.motif);
    };
    std::sort(tactics.begin(), tactics.end(),
              [&rank](const Tactic& a, const Tactic& b) { return rank(a) < rank(b); });
}

}  // namespace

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

}  // namespace ferz
