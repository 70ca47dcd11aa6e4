#include <algorithm>

#include "analysis/causes.hpp"
#include "analysis/claims.hpp"
#include "analysis/terrain.hpp"
#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

constexpr int last_prospect_ply = 6;

// A man that stays where it is, falls within a few moves, and is not made up for.
std::optional<Tactic> doomed_man(const Judgement& judgement, const Line& line, const Line& other,
                                 const std::optional<Temptation>& temptation) {
    if ((line.captures(0) && !line.recaptures(1)) || line.gain() <= 0 ||
        line.gain() + other.gain() <= 0 || line.gain() > score_drop(judgement) + worth(Pawn)) {
        return std::nullopt;
    }
    const auto could_be_kept = [&](BoardPiece victim) {
        const Position& struck = line.after(0);
        return victim.type == Pawn
                   ? (struck.attackers(~line.attacker(), victim.square) & struck.pieces(Pawn)) != 0
                   : temptation && !temptation->is_grave &&
                         temptation->answer().from() == victim.square;
    };
    const Line rival = line.attacker() == judgement.mover() ? judgement.played_line() : other;
    const auto falls_anyway = [&](BoardPiece victim) {
        return rival.follow(victim.square, 0, last_prospect_ply) == NoSquare &&
               piece_at(judgement.position, victim.square) == victim;
    };
    for (int ply = 2; ply <= last_prospect_ply; ply += 2) {
        const BoardPiece victim = piece_at(line.before(ply), line.move(ply).to());
        if (line.captures(ply) && victim && !line.recaptures(ply) && !could_be_kept(victim) &&
            !falls_anyway(victim) && line.origin_of(victim.square, ply) == victim.square &&
            line.gain_before(ply) <= 0 &&
            line.gain_after(ply) >= std::max(worth(Pawn), worth(victim.type) - worth(Pawn))) {
            return Tactic{Motif::HardToHold, 0, ply + 1,
                          piece_at(line.after(0), line.move(0).destination()), victim};
        }
    }
    return std::nullopt;
}

// Checks by a side with a queen, whose score is far more than its material.
std::optional<Tactic> lasting_attack(const Judgement& judgement, const Line& line, Score score) {
    constexpr int last_told_ply = 4;
    const Color side = line.attacker();
    const Position& end = line.before(last_prospect_ply);
    int checks = 0;
    int length = 1;
    for (int ply = 0; ply <= last_prospect_ply && ply < line.size(); ply += 2) {
        // A check that only trades pieces attacks nobody.
        if (line.after(ply).in_check() && !line.recaptures(ply + 1)) {
            ++checks;
            length = ply <= last_told_ply ? ply + 1 : length;
        }
    }
    const bool is_besieged = several(besiegers(end, side)) && shelter_gaps(end, ~side) > 0;
    if (end.pieces(side, Queen) == 0 || checks < (is_besieged ? 1 : 2) ||
        !line.after(length - 1).in_check() || score < worth(Pawn) ||
        score - material_lead(line.before(0), side) < piece_loss ||
        score_drop(judgement) < piece_loss) {
        return std::nullopt;
    }
    const Position& struck = line.after(0);
    return Tactic{Motif::LastingAttack, 0, length, piece_at(struck, line.move(0).destination()),
                  piece_at(struck, struck.king_square(~side))};
}

}  // namespace

std::vector<Tactic> prospects_of(const Judgement& judgement, bool missed) {
    const Line best = judgement.best_line();
    const Line reply = judgement.reply_line();
    const Line& line = missed ? best : reply;
    const Score score = missed ? judgement.best.score : score_after_move(judgement.played.score);
    std::vector<Tactic> prospects;
    for (const std::optional<Tactic>& prospect :
         {lasting_attack(judgement, line, score),
          doomed_man(judgement, line, missed ? reply : best,
                     missed ? judgement.better_temptation : judgement.temptation)}) {
        if (prospect) {
            prospects.push_back(*prospect);
        }
    }
    return prospects;
}

}  // namespace ferz
