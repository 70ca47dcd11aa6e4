#include "insights/report.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ferz {
namespace {

void count_game(GameTally& tally, PlayerResult result, GameMoment moment) {
    ++(result == PlayerResult::Win    ? tally.wins
       : result == PlayerResult::Draw ? tally.draws
                                      : tally.losses);
    tally.moments.push_back(moment);
}

std::vector<OpeningTally> tally_openings(std::span<const PlayedGame> games) {
    std::map<std::pair<std::string_view, Color>, GameTally> tallies;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (const PlayedGame& game = games[index]; !game.opening.empty()) {
            count_game(tallies[{game.opening, game.side}], game.result, {index});
        }
    }
    std::vector<OpeningTally> openings;
    openings.reserve(tallies.size());
    for (auto& [key, tally] : tallies) {
        openings.push_back({key.second, std::string(key.first), std::move(tally)});
    }
    std::ranges::stable_sort(openings, std::greater{},
                             [](const OpeningTally& opening) { return opening.tally.games(); });
    return openings;
}

struct FaultInGame {
    std::size_t game;
    const PlayerFault* fault;
};

/// `faults` come the costliest first.
template <typename Cause, typename CauseOf>
std::vector<std::pair<Cause, FaultTally>> tally_faults(const std::vector<FaultInGame>& faults,
                                                       std::size_t games, CauseOf cause_of) {
    std::map<Cause, FaultTally> tallies;
    std::map<Cause, std::vector<bool>> is_listed;
    for (const auto& [game, fault] : faults) {
        const Cause cause = cause_of(*fault);
        FaultTally& tally = tallies[cause];
        ++tally.count;
        tally.missed += fault->motif.starts_with("misses-") ? 1 : 0;
        tally.loss += fault->loss;
        std::vector<bool>& listed = is_listed.try_emplace(cause, games).first->second;
        if (!listed[game]) {
            listed[game] = true;
            tally.moments.push_back({game, fault->ply});
        }
    }
    std::vector<std::pair<Cause, FaultTally>> sorted(tallies.begin(), tallies.end());
    std::ranges::stable_sort(sorted, std::greater{},
                             [](const auto& entry) { return entry.second.loss; });
    return sorted;
}

void add_review(PlayerReport& report, const PlayedGame& game, const ReviewedPlay& play,
                std::size_t index) {
    report.accuracy.add(play.accuracy);
    for (std::size_t phase = 0; phase < game_phases.size(); ++phase) {
        if (const std::optional<double> accuracy = play.accuracy_by_phase[phase]) {
            report.accuracy_by_phase[phase].add(*accuracy);
        }
        report.errors_by_phase[phase].add(play.errors_by_phase[phase]);
    }
    if (!game.when.empty()) {
        report.accuracy_over_time.push_back({index, game.when, play.accuracy});
    }
    if (play.worst_ply_when_winning) {
        count_game(report.won_positions, game.result, {index, *play.worst_ply_when_winning});
    }
    if (play.ply_when_lost) {
        count_game(report.lost_positions, game.result, {index, *play.ply_when_lost});
    }
    report.hurried.add(play.hurried);
    report.short_of_time.add(play.short_of_time);
    report.with_time.add(play.with_time);
}

}  // namespace

GameSample GameTally::points() const {
    return {games(), wins + draws / 2.0, wins + draws / 4.0};
}

int GameTally::percent() const {
    return static_cast<int>(std::lround(100 * points().mean()));
}

std::optional<int> rating_shown_by(std::span<const PlayedGame> games) {
    constexpr std::size_t latest = 10;
    std::vector<std::pair<std::string_view, int>> ratings;
    for (const PlayedGame& game : games) {
        if (game.rating > 0) {
            ratings.emplace_back(game.when, game.rating);
        }
    }
    std::ranges::stable_sort(ratings, std::greater{},
                             [](const auto& entry) { return entry.first; });
    ratings.resize(std::min(ratings.size(), latest));
    std::ranges::sort(ratings, {}, [](const auto& entry) { return entry.second; });
    return ratings.empty() ? std::nullopt : std::optional(ratings[ratings.size() / 2].second);
}

PlayerReport report_on(std::span<const PlayedGame> games, const Norms& norms) {
    PlayerReport report;
    report.norms = norms;
    report.openings = tally_openings(games);
    std::vector<FaultInGame> explained;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const PlayedGame& game = games[index];
        count_game(report.all, game.result, {index});
        count_game(report.by_colour[game.side], game.result, {index});
        if (game.is_lost_on_time()) {
            report.losses_on_time.push_back({index});
        }
        if (!game.review) {
            continue;
        }
        add_review(report, game, *game.review, index);
        for (const PlayerFault& fault : game.review->faults) {
            report.loss_of_all_faults += fault.loss;
            if (fault.theme) {
                explained.push_back({index, &fault});
            }
        }
    }
    std::ranges::stable_sort(report.accuracy_over_time, {}, &AccuracyPoint::when);
    std::ranges::stable_sort(explained, std::greater{},
                             [](const FaultInGame& entry) { return entry.fault->loss; });
    report.by_motif = tally_faults<std::string>(
        explained, games.size(), [](const PlayerFault& fault) { return fault.motif; });
    report.by_theme = tally_faults<Theme>(explained, games.size(), [](const PlayerFault& fault) {
        return fault.theme.value_or(Theme::Material);
    });
    return report;
}

}  // namespace ferz
