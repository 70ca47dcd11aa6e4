#include "insights/findings.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ferz {
namespace {

constexpr std::size_t most_themes = 3;
/// Fewer are not worth a mention, even as a count.
constexpr int fewest_games_for_a_theme = 3;
constexpr int fewest_games_in_an_opening = 5;
constexpr int fewest_wins_let_slip = 2;
constexpr std::size_t most_games_shown_for_a_phase = 20;

using Games = std::span<const PlayedGame>;

/// The theme that costs most among the faults that `counts` accepts, given a game and a ply.
template <typename Counts>
std::optional<Theme> costliest_theme(Games games, const std::vector<GameMoment>& moments,
                                     Counts counts) {
    std::map<Theme, double> losses;
    for (const GameMoment& moment : moments) {
        if (const std::optional<ReviewedPlay>& play = games[moment.game].review) {
            for (const PlayerFault& fault : play->faults) {
                if (fault.theme && counts(moment, fault)) {
                    losses[*fault.theme] += fault.loss;
                }
            }
        }
    }
    const auto costliest =
        std::ranges::max_element(losses, {}, [](const auto& entry) { return entry.second; });
    return costliest == losses.end() ? std::nullopt : std::optional(costliest->first);
}

std::optional<Theme> costliest_theme_at(Games games, const std::vector<GameMoment>& moments) {
    return costliest_theme(games, moments, [](GameMoment moment, const PlayerFault& fault) {
        return moment.ply == 0 || fault.ply == moment.ply;
    });
}

std::vector<Finding> costly_themes(const PlayerReport& report) {
    std::vector<Finding> found;
    for (const auto& [theme, faults] : report.by_theme) {
        if (found.size() < most_themes && std::ssize(faults.moments) >= fewest_games_for_a_theme &&
            faults.loss > 0) {
            found.push_back(
                {insight::CostlyTheme{theme, faults, faults.loss / report.loss_of_all_faults},
                 faults.moments, theme});
        }
    }
    return found;
}

/// `sign` is -1 for the worst opening and 1 for the best.
std::optional<insight::WorstOpening> extreme_opening(const PlayerReport& report, int sign) {
    std::optional<insight::WorstOpening> found;
    const auto is_played_enough = [](const OpeningTally& opening) {
        return opening.tally.games() >= fewest_games_in_an_opening;
    };
    const auto candidates =
        static_cast<int>(std::ranges::count_if(report.openings, is_played_enough));
    // Less than one whole point more or less than usual is no news.
    double widest_gap = 1;
    for (const OpeningTally& opening : report.openings) {
        const GameSample inside = opening.tally.points();
        const GameSample usual = report.by_colour[opening.side].points();
        const double gap = sign * (inside.mean() - usual.mean()) * inside.games;
        if (is_played_enough(opening) && gap >= widest_gap) {
            const GameSample outside = usual.without(inside);
            widest_gap = gap;
            // Each opening could have stood out either way.
            found = {opening, static_cast<int>(std::lround(100 * outside.mean())),
                     sign < 0 ? is_surely_lower(inside, outside, 2 * candidates)
                              : is_surely_lower(outside, inside, 2 * candidates)};
        }
    }
    return found;
}

std::optional<Finding> worst_opening(const PlayerReport& report) {
    const auto worst = extreme_opening(report, -1);
    return worst ? std::optional(Finding{*worst, worst->opening.tally.moments}) : std::nullopt;
}

std::optional<Finding> best_opening(const PlayerReport& report) {
    const auto best = extreme_opening(report, 1);
    return best ? std::optional(Finding{insight::BestOpening{*best}, best->opening.tally.moments})
                : std::nullopt;
}

std::optional<Finding> wins_let_slip(const PlayerReport& report, Games games) {
    std::vector<GameMoment> slips = report.won_positions.moments;
    std::erase_if(
        slips, [&](GameMoment moment) { return games[moment.game].result == PlayerResult::Win; });
    if (std::ssize(slips) < fewest_wins_let_slip) {
        return std::nullopt;
    }
    return Finding{insight::WinsLetSlip{report.won_positions}, slips,
                   costliest_theme_at(games, slips).value_or(Theme::Trading)};
}

std::optional<Finding> weaker_colour(const PlayerReport& report, Games games) {
    for (const Color side : colors) {
        const GameTally& tally = report.by_colour[side];
        if (is_surely_lower(tally.points(), report.by_colour[~side].points(), 2)) {
            const std::array percents{report.by_colour[White].percent(),
                                      report.by_colour[Black].percent()};
            return Finding{insight::WeakerColour{side, percents}, tally.moments,
                           costliest_theme_at(games, tally.moments).value_or(Theme::Development)};
        }
    }
    return std::nullopt;
}

/// Within each game that has both, since a bad day shows in every phase of a game.
bool is_less_accurate(Games games, PlayPhase phase, PlayPhase other) {
    GameSample differences;
    for (const PlayedGame& game : games) {
        const auto accuracy_in = [&](PlayPhase part) {
            return game.review ? game.review->accuracy_by_phase[static_cast<std::size_t>(part)]
                               : std::nullopt;
        };
        if (const auto here = accuracy_in(phase), there = accuracy_in(other); here && there) {
            differences.add(*here - *there);
        }
    }
    return is_surely_negative(differences, game_phases.size());
}

/// The games in which the phase went worst, each at its costliest fault there.
std::vector<GameMoment> worst_games_in(Games games, PlayPhase phase) {
    std::vector<std::pair<double, GameMoment>> rated;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const std::optional<ReviewedPlay>& play = games[index].review;
        if (!play) {
            continue;
        }
        PlayerFault worst;
        for (const PlayerFault& fault : play->faults) {
            worst = fault.phase == phase && fault.loss > worst.loss ? fault : worst;
        }
        if (const auto accuracy = play->accuracy_by_phase[static_cast<std::size_t>(phase)]) {
            rated.emplace_back(*accuracy, GameMoment{index, worst.ply});
        }
    }
    std::ranges::stable_sort(rated, {}, [](const auto& entry) { return entry.first; });
    std::vector<GameMoment> moments;
    for (std::size_t index = 0; index < std::min(rated.size(), most_games_shown_for_a_phase);
         ++index) {
        moments.push_back(rated[index].second);
    }
    return moments;
}

std::optional<Finding> weakest_phase(const PlayerReport& report, Games games) {
    const auto mean_in = [&](PlayPhase phase) {
        return report.accuracy_by_phase[static_cast<std::size_t>(phase)].mean();
    };
    for (const PlayPhase phase : game_phases) {
        if (std::ranges::all_of(game_phases, [&](PlayPhase other) {
                return other == phase ||
                       (mean_in(phase) < mean_in(other) && is_less_accurate(games, phase, other));
            })) {
            const auto is_in_phase = [phase](GameMoment, const PlayerFault& fault) {
                return fault.phase == phase;
            };
            return Finding{insight::WeakestPhase{phase, mean_in(phase)},
                           worst_games_in(games, phase),
                           costliest_theme(games, report.all.moments, is_in_phase)};
        }
    }
    return std::nullopt;
}

std::optional<Finding> time_trouble(const PlayerReport& report, Games games) {
    // Each game counts once, by its errors in a hurry against those that its calm moves predict.
    GameSample errors_spared;
    std::vector<GameMoment> moments;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const std::optional<ReviewedPlay>& play = games[index].review;
        if (play && play->short_of_time.moves > 0 && play->with_time.moves > 0) {
            errors_spared.add(play->with_time.share() * play->short_of_time.moves -
                              play->short_of_time.errors);
        }
        if (play && play->hurried_ply > 0) {
            moments.push_back({index, play->hurried_ply});
        }
    }
    if (!is_surely_negative(errors_spared, 1) ||
        report.short_of_time.share() <= report.with_time.share()) {
        return std::nullopt;
    }
    return Finding{insight::TimeTrouble{report.short_of_time, report.with_time}, moments,
                   costliest_theme_at(games, moments)};
}

std::optional<Finding> accuracy_trend(const PlayerReport& report, Games games) {
    const std::vector<AccuracyPoint>& points = report.accuracy_over_time;
    GameSample earlier;
    GameSample later;
    std::vector<GameMoment> recent;
    // Games that bear the same time stay together, because their order is unknown.
    for (const AccuracyPoint& point : points) {
        const bool is_recent = point.when >= points[points.size() / 2].when;
        (is_recent ? later : earlier).add(point.accuracy);
        if (is_recent) {
            recent.push_back({point.game});
        }
    }
    if (!is_surely_lower(earlier, later, 2) && !is_surely_lower(later, earlier, 2)) {
        return std::nullopt;
    }
    std::ranges::reverse(recent);
    return Finding{insight::AccuracyTrend{earlier.mean(), later.mean()}, recent,
                   costliest_theme_at(games, recent)};
}

}  // namespace

std::vector<Finding> findings_in(const PlayerReport& report, std::span<const PlayedGame> games) {
    std::vector<Finding> findings = costly_themes(report);
    // The two questions that players ask first are answered first.
    if (const std::optional<Finding> opening = worst_opening(report)) {
        findings.insert(findings.begin() + (findings.empty() ? 0 : 1), *opening);
    }
    for (const std::optional<Finding>& found :
         {wins_let_slip(report, games), time_trouble(report, games), weakest_phase(report, games),
          weaker_colour(report, games), best_opening(report), accuracy_trend(report, games)}) {
        if (found) {
            findings.push_back(*found);
        }
    }
    return findings;
}

}  // namespace ferz
