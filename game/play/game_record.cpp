#include "play/game_record.hpp"

#include <utility>

namespace ferz {

std::optional<Color> GameRecord::computer_side() const {
    for (const Color side : colors) {
        if (players[side].is_computer()) {
            return side;
        }
    }
    return std::nullopt;
}

bool GameRecord::is_of_named_friends() const {
    return seed != 0 && !computer_side() && !players[White].name.empty() &&
           !players[Black].name.empty();
}

GameRecord fresh_game(const Position& start, std::array<Player, 2> players, std::uint64_t seed) {
    GameRecord game{.tree = GameTree(start), .players = std::move(players), .seed = seed};
    for (const Color side : colors) {
        game.time_left[side] = game.players[side].time.value_or(TimeControl{}).at_start();
    }
    game.bottom = game.players[White].is_computer() ? Black : White;
    return game;
}

GameTree line_up_to(const GameTree& tree, NodeId node) {
    GameTree line(tree.position(GameTree::root));
    NodeId end = GameTree::root;
    for (const NodeId step : tree.path_to(node)) {
        end = line.add(end, tree.move(step));
    }
    return line;
}

}  // namespace ferz
