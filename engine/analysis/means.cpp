#include "analysis/means.hpp"

#include <algorithm>

#include "analysis/positional.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

// The first move attacks two pieces, and after the answer one of them can still be taken. An engine
// may find something better still, but the fork is what a player has to see.
std::optional<Tactic> standing_fork(const Line& line) {
    const Position& struck = line.after(0);
    const Square landing = line.move(0).destination();
    const Bitboard prongs = victims_of(struck, landing) & ~struck.pieces(Pawn);
    Grab grab;
    for (const Move move : noisy_moves(line.before(2))) {
        if (const int gain = exchange_value(line.before(2), move);
            move.from() == landing && contains(prongs, move.to()) && gain > grab.gain) {
            grab = {move, gain};
        }
    }
    // One of the two may sell itself for the attacker, at a loss.
    if (const int price = -exchange_value(struck, line.move(1));
        line.captures_on(1, landing) && contains(prongs, line.move(1).from()) &&
        line.recaptures(2) && price > 0) {
        grab = {Move(landing, line.move(1).from()), std::max(price, piece_loss)};
    }
    if (line.size() < 3 || grab.gain < piece_loss) {
        return std::nullopt;
    }
    for (const Square other : Squares(prongs & ~bit(grab.move.to()))) {
        if (endangers(struck, landing, other)) {
            return Tactic{Motif::Fork,
                          0,
                          1,
                          piece_at(struck, landing),
                          piece_at(struck, grab.move.to()),
                          piece_at(struck, other)};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Tactic> two_in_danger(const Line& line) {
    const std::optional<Position> again = after_pass(line.after(0));
    if (!again || line.recaptures(1) || line.gain() <= std::max(0, line.gain_before(1))) {
        return std::nullopt;
    }
    Bitboard endangered = 0;
    for (const Move move : noisy_moves(*again)) {
        endangered |= exchange_value(*again, move) > 0 ? bit(move.to()) & again->occupied() : 0;
    }
    const int ply = line.captures(2) ? 2 : 4;
    const Square won = line.move(ply).to();
    const Bitboard fresh = endangered & victims_of(*again, line.move(0).destination());
    if (!several(endangered) || !line.captures(ply) || !contains(endangered, won) ||
        (fresh == 0 && !line.captures(0))) {
        return std::nullopt;
    }
    // A pawn that was loose already has no part in winning a piece.
    const Bitboard bystanders =
        contains(fresh & ~again->pieces(Pawn), won) ? again->pieces(Pawn) & ~fresh : 0;
    const Bitboard others = endangered & ~bit(won) & ~bystanders;
    if (others == 0) {
        return std::nullopt;
    }
    return Tactic{Motif::DoubleAttack,
                  0,
                  ply + 1,
                  piece_at(*again, line.move(0).destination()),
                  piece_at(*again, won),
                  piece_at(*again, first_square((others & fresh) != 0 ? others & fresh : others))};
}

void name_the_means(std::vector<Tactic>& tactics, const Line& line, const ThreatAccount& threats,
                    bool may_fork) {
    const auto is_vague = [](const Tactic& tactic) {
        return tactic.motif == Motif::Material || tactic.motif == Motif::Attack || tactic.ply > 0;
    };
    if (const std::optional<Tactic> fork = standing_fork(line);
        fork && may_fork && !line.attacker_mates() &&
        (tactics.empty() || is_vague(tactics.front()) || tactics.front().target.type == Pawn ||
         tactics.front().motif == Motif::DoubleAttack)) {
        tactics.insert(tactics.begin(), *fork);
        return;
    }
    // A check that cuts a line is first of all a skewer, if a piece stands behind the king.
    if (!tactics.empty() && tactics.front().motif == Motif::Interference) {
        for (const Tactic& aim : aims_of(line, threats)) {
            if (aim.motif == Motif::Skewer && aim.ply == 0) {
                tactics.insert(tactics.begin(), aim);
                return;
            }
        }
    }
    const bool takes_pawn = !tactics.empty() && is_plain_capture(tactics.front().motif) &&
                            tactics.front().target.type == Pawn;
    if (tactics.empty() || !(is_vague(tactics.front()) || takes_pawn) || line.attacker_mates()) {
        return;
    }
    for (Tactic aim : aims_of(line, threats)) {
        const auto is_won = [&](BoardPiece piece) { return line.captures_on(2, piece.square); };
        if (aim.motif == Motif::TwoTargets && aim.target.type != Pawn && aim.other.type != Pawn) {
            aim.motif = Motif::Fork;
        } else if (takes_pawn || aim.motif == Motif::Skewer) {
            continue;
        }
        if (aim.motif == Motif::TwoTargets && (is_won(aim.target) || is_won(aim.other))) {
            aim.motif = Motif::DoubleAttack;
        }
        if (wins_material(aim.motif)) {
            aim.length = tactics.front().length;
            tactics.insert(tactics.begin(), aim);
            return;
        }
    }
    if (const std::optional<Tactic> both = two_in_danger(line); both && tactics.front().ply == 0) {
        tactics.insert(tactics.begin(), *both);
    }
}

void add_safe_capture(std::vector<Tactic>& tactics, const Line& line,
                      const std::optional<Temptation>& temptation) {
    const Square square = line.move(0).to();
    const Tactic main = tactics.empty() ? Tactic{} : tactics.front();
    // A piece that is taken is plainer than a far mate, or than the threat that comes with it.
    const bool is_outshone = line.gain_before(1) >= piece_loss &&
                             (main.motif == Motif::MateThreat ||
                              (is_mating(main.motif) && main.length > plies_of_a_clear_mate));
    const bool is_explained =
        !is_outshone && (is_mating(main.motif) || (main.ply == 0 && main.motif != Motif::Material));
    if (!temptation || !temptation->takes_piece() || is_explained ||
        !piece_at(line.before(0), square) || line.gain_before(1) <= 0 || line.recaptures(1)) {
        return;
    }
    Tactic punishment = temptation->punishment;
    punishment.ply += 2;
    std::erase_if(tactics, [](const Tactic& tactic) { return !is_mating(tactic.motif); });
    tactics.insert(tactics.begin(), {Motif::SafeCapture, 0, 1, piece_at(line.after(0), square),
                                     piece_at(line.before(0), square)});
    if (traits_of(punishment.motif).kind == MotifKind::Combination) {
        tactics.push_back(punishment);
    }
}

}  // namespace ferz
