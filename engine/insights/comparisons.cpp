#include "insights/comparisons.hpp"

#include <algorithm>
#include <utility>

namespace ferz {
namespace {

/// Themes and phases are what most players need to hear of, so they get most of a report's risk of
/// a false finding. Of the many themes, about twelve are common enough to stand out by chance.
constexpr double risk_of_a_theme = 0.05 / 12;
constexpr double risk_of_a_phase = 0.03 / game_phases.size();
/// Few of the reviewed games have clocks, so their norms are the least sure.
constexpr double risk_of_a_clock = 0.002;
/// About what twenty games hold.
constexpr double prior_errors = 80;
constexpr double prior_cost = 2000;

/// `amounts` gives a reviewed game's part and the rest.
template <typename Amounts>
GameShare share_over(std::span<const PlayedGame> games, double unit, Amounts amounts) {
    GameShare share{unit};
    for (const PlayedGame& game : games) {
        if (game.review) {
            const auto [part, rest] = amounts(*game.review);
            share.add(part, rest);
        }
    }
    return share;
}

std::pair<GameAmount, GameAmount> errors_of(const ErrorRate& part, const ErrorRate& rest) {
    const auto amount = [](const ErrorRate& rate) {
        return GameAmount{static_cast<double>(rate.errors), static_cast<double>(rate.moves)};
    };
    return {amount(part), amount(rest)};
}

void count_in_share(GameShare& share, bool is_in_part) {
    share.add({is_in_part ? 1.0 : 0.0}, {is_in_part ? 0.0 : 1.0});
}

double share_of_sum(double part, double rest) {
    return part > 0 ? part / (part + rest) : 0;
}

/// What the player's opponents do as well is no weakness of the player's, whatever the norms say.
/// `prior` is how much of their play it takes to weigh as much as the norms.
Comparison compare_with_both(const GameShare& own, double usual, const GameShare& opponents,
                             double prior, double risk) {
    double part = prior * usual;
    double rest = prior - part;
    for (std::size_t game = 0; game < opponents.part.size(); ++game) {
        part += opponents.part[game].amount;
        rest += opponents.rest[game].amount;
    }
    Comparison comparison =
        compare_with_usual(own, std::max(usual, share_of_sum(part, rest)), risk);
    comparison.usual = usual;
    return comparison;
}

/// A clock is to blame only for errors that come more often than the player's others.
Comparison compare_by_clock(const GameShare& own, const ErrorRate& part, double usual_part_rate,
                            const ErrorRate& rest, double usual_rest_rate) {
    Comparison comparison = compare_with_usual(
        own, share_of_sum(part.moves * usual_part_rate, rest.moves * usual_rest_rate),
        risk_of_a_clock);
    comparison.stands_out = comparison.stands_out && part.share() > rest.share();
    return comparison;
}

}  // namespace

Comparison compare_theme(const PlayerReport& report, std::span<const PlayedGame> games,
                         Theme theme) {
    const auto share_in = [&](std::vector<PlayerFault> ReviewedPlay::*faults) {
        return share_over(games, blunder_loss, [&](const ReviewedPlay& play) {
            std::pair<GameAmount, GameAmount> costs;
            for (const PlayerFault& fault : play.*faults) {
                (fault.theme == theme ? costs.first : costs.second).amount += fault.loss;
            }
            return costs;
        });
    };
    return compare_with_both(share_in(&ReviewedPlay::faults), report.norms.of(norm::cost_of(theme)),
                             share_in(&ReviewedPlay::opponents_faults), prior_cost,
                             risk_of_a_theme);
}

Comparison compare_phase(const PlayerReport& report, std::span<const PlayedGame> games,
                         PlayPhase phase) {
    const auto share_in = [&](ErrorsByPhase ReviewedPlay::*errors) {
        return share_over(games, 1, [&](const ReviewedPlay& play) {
            const ErrorRate& in_phase = (play.*errors)[static_cast<std::size_t>(phase)];
            return errors_of(in_phase, in_all_phases(play.*errors).without(in_phase));
        });
    };
    double here = 0;
    double elsewhere = 0;
    for (const PlayPhase part : game_phases) {
        (part == phase ? here : elsewhere) +=
            report.errors_by_phase[static_cast<std::size_t>(part)].moves *
            report.norms.of(norm::errors_in(part));
    }
    return compare_with_both(
        share_in(&ReviewedPlay::errors_by_phase), share_of_sum(here, elsewhere),
        share_in(&ReviewedPlay::opponents_errors), prior_errors, risk_of_a_phase);
}

Comparison compare_time_trouble(const PlayerReport& report, std::span<const PlayedGame> games) {
    const GameShare own = share_over(games, 1, [](const ReviewedPlay& play) {
        return errors_of(play.short_of_time, play.with_time.without(play.hurried));
    });
    return compare_by_clock(own, report.short_of_time, report.norms.of(norm::short_of_time),
                            report.with_time.without(report.hurried),
                            report.norms.of(norm::unhurried));
}

Comparison compare_hurry(const PlayerReport& report, std::span<const PlayedGame> games) {
    const GameShare own = share_over(games, 1, [](const ReviewedPlay& play) {
        return errors_of(play.hurried, play.with_time.without(play.hurried));
    });
    return compare_by_clock(own, report.hurried, report.norms.of(norm::hurried),
                            report.with_time.without(report.hurried),
                            report.norms.of(norm::unhurried));
}

Comparison compare_losses_on_time(const PlayerReport& report, std::span<const PlayedGame> games) {
    GameShare own;
    GameSample usual;
    for (const PlayedGame& game : games) {
        if (game.result != PlayerResult::Loss) {
            continue;
        }
        const std::string figure = norm::losses_on_time(game.time);
        const bool is_known = report.norms.has(figure);
        if (!is_known && game.is_lost_on_time()) {
            return {};
        }
        count_in_share(own, game.is_lost_on_time());
        usual.add(is_known ? report.norms.of(figure) : 0);
    }
    return compare_with_usual(own, usual.mean());
}

Comparison compare_turned_games(const PlayerReport& report, std::size_t turned,
                                const GameTally& positions) {
    GameShare own;
    for (std::size_t game = 0; game < positions.moments.size(); ++game) {
        count_in_share(own, game < turned);
    }
    return compare_with_usual(own, report.norms.of(norm::wins_let_slip));
}

}  // namespace ferz
