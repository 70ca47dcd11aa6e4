#include "store/game_filter.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <unordered_map>

#include "analysis/openings.hpp"
#include "notation/alphabet.hpp"
#include "notation/code_points.hpp"
#include "opponent/levels.hpp"

namespace ferz {
namespace {

bool holds_each_word(std::string_view text, std::string_view words) {
    while (!words.empty()) {
        const std::size_t size = std::min(words.find(' '), words.size());
        if (text.find(words.substr(0, size)) == std::string_view::npos) {
            return false;
        }
        words.remove_prefix(std::min(size + 1, words.size()));
    }
    return true;
}

bool passes_choices(const GameSummary& game, const GameFilter& filter) {
    const Opposition opposition = game.computer ? Opposition::Computer : Opposition::People;
    return (filter.outcome == Outcome::Any || filter.outcome == outcome_of(game)) &&
           (filter.opposition == Opposition::Any || filter.opposition == opposition) &&
           (!filter.level ||
            (is_against_level(game) && filter.level == nearest_level(game.level))) &&
           (!filter.colour || filter.colour == game.player) &&
           (filter.opening.empty() || filter.opening == opening_family_of(game)) &&
           (filter.opponent.empty() || filter.opponent == opponent_of(game)) &&
           game.date >= filter.since && (!filter.reviewed || filter.reviewed == game.is_reviewed) &&
           (!filter.analyses || filter.analyses == game.is_analysis);
}

/// Empty for what is unknown.
std::string_view sort_key(const GameSummary& game, GameOrder order) {
    constexpr std::array<std::string_view, 5> by_outcome{"", "1", "3", "2", "4"};
    switch (order) {
        case GameOrder::Result:
            return by_outcome[static_cast<std::size_t>(outcome_of(game))];
        case GameOrder::Colour:
            return game.player ? by_outcome[1U + *game.player] : "";
        case GameOrder::Opening:
            return game.opening;
        case GameOrder::Opponent:
            return opponent_of(game);
        default:
            return game.is_reviewed ? "1" : "";
    }
}

void sort_games(std::vector<std::size_t>& chosen, std::span<const GameSummary> games,
                GameOrder order) {
    if (order == GameOrder::Oldest) {
        std::reverse(chosen.begin(), chosen.end());
    }
    if (order == GameOrder::Oldest || order == GameOrder::Newest) {
        return;
    }
    std::unordered_map<std::string_view, std::vector<std::size_t>> groups;
    for (const std::size_t index : chosen) {
        groups[sort_key(games[index], order)].push_back(index);
    }
    std::vector<std::tuple<bool, std::string, std::string_view>> keys;
    keys.reserve(groups.size());
    for (const auto& [key, group] : groups) {
        keys.emplace_back(key.empty(), alphabet_key(key), key);
    }
    std::sort(keys.begin(), keys.end());
    chosen.clear();
    for (const auto& [is_unknown, plain, key] : keys) {
        chosen.insert(chosen.end(), groups[key].begin(), groups[key].end());
    }
}

std::vector<NamedTally> tallies_by(std::span<const GameSummary> games,
                                   std::string_view (*name_of)(const GameSummary&)) {
    std::unordered_map<std::string_view, NamedTally> by_name;
    for (const GameSummary& game : games) {
        if (const std::string_view name = name_of(game); !name.empty() && !game.is_other_version) {
            NamedTally& tally = by_name[name];
            const Outcome outcome = outcome_of(game);
            ++tally.games;
            tally.won += outcome == Outcome::Won ? 1 : 0;
            tally.drawn += outcome == Outcome::Drawn && game.player ? 1 : 0;
            tally.lost += outcome == Outcome::Lost ? 1 : 0;
        }
    }
    std::vector<NamedTally> tallies;
    for (auto& [name, tally] : by_name) {
        tally.name = name;
        tallies.push_back(std::move(tally));
    }
    std::sort(tallies.begin(), tallies.end(), [](const NamedTally& a, const NamedTally& b) {
        return a.games != b.games ? a.games > b.games : a.name < b.name;
    });
    return tallies;
}

}  // namespace

Outcome outcome_of(const GameSummary& game) {
    if (game.result == GameResult::Unfinished || game.result == GameResult::Drawn) {
        return game.result == GameResult::Drawn ? Outcome::Drawn : Outcome::Unfinished;
    }
    if (!game.player) {
        return Outcome::Any;
    }
    const Color winner = game.result == GameResult::WhiteWon ? White : Black;
    return winner == *game.player ? Outcome::Won : Outcome::Lost;
}

std::string_view opening_family_of(const GameSummary& game) {
    return opening_family(game.opening);
}

std::string_view opponent_of(const GameSummary& game) {
    if (!game.player || is_against_level(game)) {
        return {};
    }
    return game.name_of(~*game.player);
}

std::vector<std::size_t> filter_games(std::span<const GameSummary> games, const GameFilter& filter,
                                      GameOrder order) {
    const std::string wanted = searchable(single_spaced(filter.text));
    std::vector<std::size_t> passed;
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (passes_choices(games[i], filter) && holds_each_word(games[i].words, wanted)) {
            passed.push_back(i);
        }
    }
    sort_games(passed, games, order);
    return passed;
}

std::vector<LevelTally> scores_by_level(std::span<const GameSummary> games) {
    std::vector<LevelTally> scores(level_ratings.size());
    for (const GameSummary& game : games) {
        if (!is_against_level(game) || game.is_other_version) {
            continue;
        }
        const Outcome outcome = outcome_of(game);
        LevelTally& score = scores[nearest_level(game.level)];
        score.level = nearest_level(game.level);
        score.won += outcome == Outcome::Won ? 1 : 0;
        score.drawn += outcome == Outcome::Drawn ? 1 : 0;
        score.lost += outcome == Outcome::Lost ? 1 : 0;
        score.lowest = score.highest == 0 ? game.level : std::min(score.lowest, game.level);
        score.highest = std::max(score.highest, game.level);
    }
    std::erase_if(scores, [](const LevelTally& s) { return s.won + s.drawn + s.lost == 0; });
    return scores;
}

std::string levels_text(const LevelTally& tally) {
    const std::string lowest = std::to_string(tally.lowest);
    return tally.lowest == tally.highest ? lowest : lowest + "–" + std::to_string(tally.highest);
}

std::vector<NamedTally> scores_by_opening(std::span<const GameSummary> games) {
    return tallies_by(games, opening_family_of);
}

std::vector<NamedTally> scores_by_opponent(std::span<const GameSummary> games) {
    return tallies_by(games, opponent_of);
}

}  // namespace ferz
