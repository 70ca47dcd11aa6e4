#include "play/new_game.hpp"

#include <bit>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

Color chosen_side(SideChoice choice, std::uint64_t seed) {
    if (choice == SideChoice::Random) {
        return std::popcount(seed) % 2 == 0 ? White : Black;
    }
    return choice == SideChoice::White ? White : Black;
}

}  // namespace

GameRecord new_game(const GameTerms& terms, GameTree start, std::uint64_t seed) {
    std::array<Player, 2> players{Player{.time = terms.time}, Player{.time = terms.time}};
    const bool are_friends = terms.versus == Versus::Human;
    const Color giver = are_friends ? terms.odds_giver : ~chosen_side(terms.side, seed);
    const Odds odds = are_friends ? terms.friend_odds : terms.odds;
    if (are_friends) {
        players[White].name = single_spaced(terms.names[White]);
        players[Black].name = single_spaced(terms.names[Black]);
    } else {
        Player& computer = players[giver];
        computer.seat = terms.guest.empty() ? Seat::Ferz : Seat::Guest;
        computer.name = terms.guest;
        computer.rating = terms.rating;
        computer.character = terms.character;
    }
    if (std::optional<TimeControl>& time = players[giver].time) {
        time = {with_odds(time->base, odds), with_odds(time->increment, odds),
                with_odds(time->delay, odds)};
    }
    if (const Position last = start.position(start.line_end());
        last.ply() == 0 && count(last.occupied()) == 32) {
        start = GameTree(with_odds(last, giver, odds));
    }
    GameRecord game = fresh_game(Position::start(), std::move(players), seed);
    game.assisted = start.line_end() != GameTree::root;
    game.tree = std::move(start);
    return game;
}

GameRecord rematch_of(const GameRecord& game, std::uint64_t seed) {
    Position start = game.tree.position(GameTree::root);
    for (const Color giver : colors) {
        for (const Odds odds : all_odds) {
            if (game.tree.position(GameTree::root) == with_odds(Position::start(), giver, odds)) {
                start = with_odds(Position::start(), ~giver, odds);
            }
        }
    }
    std::array players{game.players[Black], game.players[White]};
    for (Player& player : players) {
        player.predecessors.clear();
    }
    return fresh_game(start, players, seed);
}

GameRecord game_on_from(const GameRecord& game, NodeId node) {
    GameRecord fork = fresh_game(Position::start(), game.players, game.seed);
    fork.tree = line_up_to(game.tree, node);
    fork.assisted = true;
    fork.bottom = game.bottom;
    NodeId copy = GameTree::root;
    for (const NodeId step : game.tree.path_to(node)) {
        copy = fork.tree.children(copy).front();
        if (const std::optional<Millis>& shown = game.tree.annotation(step).clock) {
            fork.time_left[~game.tree.position(step).side_to_move()] = *shown;
            fork.tree.annotation(copy).clock = shown;
        }
    }
    return fork;
}

}  // namespace ferz
