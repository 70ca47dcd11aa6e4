#include "insights/findings.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "insights/comparisons.hpp"

namespace ferz {
namespace {

/// Fewer are not worth a mention, even as a count.
constexpr int fewest_games_for_a_theme = 3;
constexpr int fewest_games_in_an_opening = 5;
constexpr int fewest_turned_games = 2;
constexpr int fewest_losses_on_time = 3;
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

bool recurs(const Finding& theme) {
    return std::ssize(theme.moments) >= fewest_games_for_a_theme;
}

/// `sign` is -1 for the worst opening and 1 for the best.
std::optional<Finding> extreme_opening(const PlayerReport& report, int sign) {
    std::optional<Finding> found;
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
            const insight::WorstOpening record{opening,
                                               static_cast<int>(std::lround(100 * outside.mean()))};
            found = sign < 0 ? Finding{record, opening.tally.moments}
                             : Finding{insight::BestOpening{record}, opening.tally.moments};
            // Each opening could have stood out either way.
            found->comparison.stands_out = sign < 0
                                               ? is_surely_lower(inside, outside, 2 * candidates)
                                               : is_surely_lower(outside, inside, 2 * candidates);
        }
    }
    return found;
}

/// The games of `positions` that did not end as such positions should.
std::vector<GameMoment> turned_games(const GameTally& positions, PlayerResult due, Games games) {
    std::vector<GameMoment> turned = positions.moments;
    std::erase_if(turned, [&](GameMoment moment) { return games[moment.game].result == due; });
    return turned;
}

std::optional<Finding> wins_let_slip(const PlayerReport& report, Games games) {
    const auto slips = turned_games(report.won_positions, PlayerResult::Win, games);
    if (std::ssize(slips) < fewest_turned_games) {
        return std::nullopt;
    }
    return Finding{insight::WinsLetSlip{report.won_positions}, slips,
                   costliest_theme_at(games, slips).value_or(Theme::Trading),
                   compare_turned_games(report, slips.size(), report.won_positions)};
}

std::optional<Finding> comebacks(const PlayerReport& report, Games games) {
    const auto saved = turned_games(report.lost_positions, PlayerResult::Loss, games);
    if (std::ssize(saved) < fewest_turned_games) {
        return std::nullopt;
    }
    return Finding{insight::Comebacks{report.lost_positions}, saved, std::nullopt,
                   compare_turned_games(report, saved.size(), report.lost_positions)};
}

std::optional<Finding> time_losses(const PlayerReport& report, Games games) {
    const std::vector<GameMoment>& lost = report.losses_on_time;
    if (std::ssize(lost) < fewest_losses_on_time) {
        return std::nullopt;
    }
    const auto stood_no_worse = [&](GameMoment moment) {
        constexpr double level_chances = 45;
        const std::optional<ReviewedPlay>& play = games[moment.game].review;
        return play && play->last_chances >= level_chances;
    };
    return Finding{
        insight::TimeLosses{static_cast<int>(lost.size()), report.all.losses,
                            static_cast<int>(std::ranges::count_if(lost, stood_no_worse))},
        lost, std::nullopt, compare_losses_on_time(report, games)};
}

std::optional<Finding> weaker_colour(const PlayerReport& report, Games games) {
    for (const Color side : colors) {
        const GameTally& tally = report.by_colour[side];
        if (is_surely_lower(tally.points(), report.by_colour[~side].points(), 2)) {
            const std::array percents{report.by_colour[White].percent(),
                                      report.by_colour[Black].percent()};
            return Finding{insight::WeakerColour{side, percents},
                           tally.moments,
                           costliest_theme_at(games, tally.moments).value_or(Theme::Development),
                           {.stands_out = true}};
        }
    }
    return std::nullopt;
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
    const auto compared = [&](PlayPhase phase) { return compare_phase(report, games, phase); };
    const PlayPhase phase =
        std::ranges::max(game_phases, {}, [&](PlayPhase part) { return compared(part).excess; });
    const Comparison comparison = compared(phase);
    if (!comparison.stands_out) {
        return std::nullopt;
    }
    const auto is_in_phase = [phase](GameMoment, const PlayerFault& fault) {
        return fault.phase == phase;
    };
    return Finding{
        insight::WeakestPhase{phase, report.errors_by_phase[static_cast<std::size_t>(phase)].errors,
                              in_all_phases(report.errors_by_phase).errors},
        worst_games_in(games, phase), costliest_theme(games, report.all.moments, is_in_phase),
        comparison};
}

/// `first_error` is the ply at which a game shows it.
template <typename Insight>
std::optional<Finding> clock_finding(const Insight& what, const Comparison& comparison, Games games,
                                     int ReviewedPlay::*first_error) {
    if (!comparison.stands_out) {
        return std::nullopt;
    }
    std::vector<GameMoment> moments;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (const auto& play = games[index].review; play && (*play).*first_error > 0) {
            moments.push_back({index, (*play).*first_error});
        }
    }
    return Finding{what, moments, costliest_theme_at(games, moments), comparison};
}

std::optional<Finding> time_trouble(const PlayerReport& report, Games games) {
    return clock_finding(insight::TimeTrouble{report.short_of_time, report.with_time},
                         compare_time_trouble(report, games), games,
                         &ReviewedPlay::short_of_time_ply);
}

std::optional<Finding> hurry(const PlayerReport& report, Games games) {
    return clock_finding(insight::Hurry{report.hurried, report.with_time.without(report.hurried)},
                         compare_hurry(report, games), games, &ReviewedPlay::hurried_ply);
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
    return Finding{insight::AccuracyTrend{earlier.mean(), later.mean()},
                   recent,
                   costliest_theme_at(games, recent),
                   {.stands_out = true}};
}

void add_found(std::vector<Finding>& findings,
               std::initializer_list<std::optional<Finding>> candidates) {
    for (const std::optional<Finding>& found : candidates) {
        if (found) {
            findings.push_back(*found);
        }
    }
}

}  // namespace

std::vector<Finding> diagnosis_of(const PlayerReport& report, std::span<const PlayedGame> games) {
    std::vector<Finding> themes;
    for (const auto& [theme, faults] : report.by_theme) {
        if (faults.loss > 0) {
            Finding& found =
                themes.emplace_back(Finding{insight::CostlyTheme{theme, faults}, faults.moments,
                                            theme, compare_theme(report, games, theme)});
            found.comparison.stands_out = found.comparison.stands_out && recurs(found);
        }
    }
    std::ranges::stable_sort(themes, std::greater{}, [](const Finding& theme) {
        return std::pair(theme.comparison.stands_out ? theme.comparison.excess : 0, recurs(theme));
    });
    return themes;
}

std::vector<Finding> findings_in(const PlayerReport& report, std::span<const PlayedGame> games) {
    std::vector<Finding> themes = diagnosis_of(report, games);
    const auto theme_number = [&](std::size_t index) {
        return index < themes.size() && recurs(themes[index]) ? std::optional(themes[index])
                                                              : std::nullopt;
    };
    // Where nothing stands out, the questions that players ask first are answered first.
    std::vector<Finding> findings;
    add_found(findings, {time_losses(report, games), theme_number(0), extreme_opening(report, -1),
                         theme_number(1), theme_number(2), wins_let_slip(report, games),
                         time_trouble(report, games), hurry(report, games),
                         weakest_phase(report, games), weaker_colour(report, games)});
    std::ranges::stable_sort(findings, std::greater{}, [](const Finding& finding) {
        // Wins slip for some reason, and that reason is the better thing to lead with.
        const bool is_cause = finding.comparison.stands_out &&
                              !std::holds_alternative<insight::WinsLetSlip>(finding.what);
        return std::pair(finding.comparison.stands_out, is_cause ? finding.comparison.excess : 0);
    });
    if (report.accuracy.games >= fewest_games_for_a_pattern &&
        (findings.empty() || !findings.front().comparison.stands_out)) {
        findings.insert(findings.begin(), Finding{insight::LikeOthers{}, {}});
    }
    add_found(findings, {comebacks(report, games), extreme_opening(report, 1),
                         accuracy_trend(report, games)});
    return findings;
}

}  // namespace ferz
