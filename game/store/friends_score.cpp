#include "store/friends_score.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "notation/names.hpp"

namespace ferz {

std::string points_text(int wins, int draws) {
    const int whole = wins + draws / 2;
    if (draws % 2 == 0) {
        return std::to_string(whole);
    }
    return (whole > 0 ? std::to_string(whole) : "") + "½";
}

std::string FriendsScore::text() const {
    return fmt::format("{} {} – {} {}", names[0], points_of(0), points_of(1), names[1]);
}

std::vector<FriendsScore> scores_of_friends(std::span<const GameSummary> games) {
    std::vector<FriendsScore> scores;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (const GameSummary& game : games) {
        if (game.seed == 0 || game.computer || !game.counts() || game.plies < 2) {
            continue;
        }
        const std::array keys{name_key(game.white), name_key(game.black)};
        if (keys[White].empty() || keys[Black].empty() || keys[White] == keys[Black]) {
            continue;
        }
        const auto [place, is_new] =
            places.try_emplace(std::minmax(keys[White], keys[Black]), scores.size());
        if (is_new) {
            scores.push_back({{game.white, game.black}});
        }
        FriendsScore& score = scores[place->second];
        if (game.result == GameResult::Drawn) {
            ++score.draws;
        } else {
            const Color winner = game.result == GameResult::WhiteWon ? White : Black;
            ++score.wins[keys[winner] == name_key(score.names[0]) ? 0 : 1];
        }
    }
    return scores;
}

std::optional<FriendsScore> score_between(std::span<const FriendsScore> scores,
                                          const std::array<std::string, 2>& names) {
    for (const FriendsScore& score : scores) {
        for (const std::size_t first : {0U, 1U}) {
            if (name_key(score.names[first]) == name_key(names[0]) &&
                name_key(score.names[1 - first]) == name_key(names[1])) {
                return FriendsScore{names, {score.wins[first], score.wins[1 - first]}, score.draws};
            }
        }
    }
    return std::nullopt;
}

}  // namespace ferz
