#include "store/friends_score.hpp"

#include "notation/names.hpp"

namespace ferz {

std::string FriendsScore::points_text(std::size_t whose) const {
    const int whole = wins.at(whose) + draws / 2;
    if (draws % 2 == 0) {
        return std::to_string(whole);
    }
    return (whole > 0 ? std::to_string(whole) : "") + "½";
}

FriendsScore score_between(std::span<const GameSummary> games,
                           const std::array<std::string, 2>& names) {
    const std::array keys{name_key(names[0]), name_key(names[1])};
    FriendsScore score;
    for (const GameSummary& game : games) {
        if (game.seed == 0 || game.computer || !game.counts() || game.plies < 2) {
            continue;
        }
        const std::array seated{name_key(game.white), name_key(game.black)};
        if (!std::ranges::is_permutation(seated, keys)) {
            continue;
        }
        if (game.result == GameResult::Drawn) {
            ++score.draws;
        } else {
            const Color winner = game.result == GameResult::WhiteWon ? White : Black;
            ++score.wins[seated[winner] == keys[0] ? 0 : 1];
        }
    }
    return score;
}

}  // namespace ferz
