#include "analysis/standing.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/board_facts.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

constexpr int least_factor_weight = 15;
constexpr Score slight_edge = 36;

// The men of each kind of which `side` has more. Knights and bishops count as one kind.
Bitboard surplus_men(const Position& position, Color side) {
    Bitboard men = 0;
    for (const Bitboard kind : {position.pieces(Knight) | position.pieces(Bishop),
                                position.pieces(Rook), position.pieces(Queen)}) {
        const Bitboard ours = kind & position.pieces(side);
        men |= count(ours) > count(kind & ~ours) ? ours : 0;
    }
    return men;
}

// In the middle of an exchange the count of material misleads, so the line has a say.
std::vector<Factor> material_factors(const Line& best, Score score) {
    const Position& position = best.before(0);
    const Color mover = best.attacker();
    const int now = material_lead(position, mover);
    // A pawn that the line merely does not take back yet is not won.
    const bool is_free = best.captures(0) && exchange_value(position, best.move(0)) > 0;
    const int at_once = is_free ? best.gain_after(0) : 0;
    const int later = best.gain();
    const bool is_borne_out = std::abs(later) > worth(Pawn) && later * score > 0 &&
                              2 * std::abs(score) > std::abs(now + later);
    const int change = at_once > 0 && later > 0 ? at_once : (is_borne_out ? later : 0);
    std::vector<Factor> factors;
    factors.reserve(2);
    if (now * (now + change) > 0) {
        const Color side = now > 0 ? mover : ~mover;
        factors.push_back({FactorKind::Material, side, surplus_men(position, side),
                           std::min(std::abs(now), std::abs(now + change)) + 40});
    }
    const bool gets_ahead = change * (now + change) > 0;
    if (gets_ahead || (change != 0 && now + change == 0)) {
        factors.push_back({gets_ahead ? FactorKind::WinsMaterial : FactorKind::RegainsMaterial,
                           change > 0 ? mover : ~mover, at_once > 0 ? bit(best.move(0).to()) : 0,
                           std::abs(change) + 30});
    }
    return factors;
}

std::vector<Factor> ranked_factors(const Line& best, Score score, Color side,
                                   int least_weight = least_factor_weight) {
    const auto is_among = [](const std::vector<Factor>& others, const Factor& factor) {
        return std::ranges::find(others, factor.kind, &Factor::kind) != others.end();
    };
    const std::vector<Factor> lasting = factors_for(best.before(best.calm_after(2)), side);
    const std::vector<Factor> theirs = factors_for(best.before(0), ~side);
    std::vector<Factor> factors;
    for (Factor factor : factors_for(best.before(0), side)) {
        factor.weight = factor.weight * (is_among(lasting, factor) ? 6 : 4) / 6;
        // What both sides have tells less.
        factor.weight = factor.weight * (is_among(theirs, factor) ? 4 : 6) / 6;
        const bool is_taken = best.captures(0) && contains(factor.squares, best.move(0).to());
        if (factor.weight >= least_weight && !is_taken && !is_among(factors, factor)) {
            factors.push_back(factor);
        }
    }
    for (const Factor& factor : material_factors(best, score)) {
        if (factor.side == side) {
            factors.push_back(factor);
        }
    }
    std::ranges::stable_sort(factors, std::greater{}, &Factor::weight);
    // Beside an extra rook, a doubled pawn is not worth a word.
    const int least = factors.empty() ? 0 : factors.front().weight / 12;
    std::erase_if(factors, [&](const Factor& factor) { return factor.weight < least; });
    return factors;
}

// Where nothing weighty speaks for the better side: the pawn that it is about to win, or a small
// thing.
std::vector<Factor> lesser_reasons(const Line& best, Score score, Color better) {
    // A short line may only have put off taking back.
    constexpr int long_enough = 8;
    const int sign = best.attacker() == better ? 1 : -1;
    if (material_lead(best.before(0), better) == 0 && best.size() >= long_enough &&
        sign * best.gain() > 0 && sign * best.gain_after(best.size() - 1) > 0) {
        return {{FactorKind::WinsMaterial, better, 0, worth(Pawn)}};
    }
    return ranked_factors(best, score, better, 1);
}

}  // namespace

bool PositionStanding::is_level() const {
    constexpr Score sure_edge = 55;
    const bool has_reason = !factors.empty() && factors.front().side == (score > 0 ? White : Black);
    return std::abs(score) < (has_reason ? slight_edge : sure_edge);
}

PositionStanding standing_of(const Line& best, Score score) {
    const Position& position = best.before(0);
    const Color better = score >= 0 ? best.attacker() : ~best.attacker();
    PositionStanding standing{position, best.attacker() == White ? score : -score};
    // A mate that is far off is a result, and no reason.
    constexpr int plies_to_a_near_mate = 9;
    if (std::abs(score) >= mate_in(plies_to_a_near_mate)) {
        standing.factors = {{FactorKind::Mate, better, bit(position.king_square(~better)), 0}};
        return standing;
    }
    std::vector<Factor> leading = ranked_factors(best, score, better);
    std::vector<Factor> against = ranked_factors(best, score, ~better);
    const bool is_level = std::abs(score) < slight_edge;
    if (!is_level && leading.empty()) {
        leading = lesser_reasons(best, score, better);
        against.resize(leading.empty() ? 0 : against.size(), {FactorKind::Material, better});
    }
    if (is_level && !against.empty() &&
        (leading.empty() || against[0].weight > leading[0].weight)) {
        std::swap(leading, against);
    }
    const bool has_answer = !against.empty() && 5 * against.front().weight > std::abs(score);
    const std::size_t most = is_level && has_answer ? 1 : (has_answer || is_level ? 2 : 3);
    leading.resize(std::min(leading.size(), most), {FactorKind::Material, better});
    standing.factors = std::move(leading);
    if (has_answer) {
        standing.factors.push_back(against.front());
    }
    return standing;
}

}  // namespace ferz
