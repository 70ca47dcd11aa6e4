#include "opponent/favourites.hpp"

#include <array>
#include <map>
#include <sstream>
#include <string>
#include <utility>

#include "notation/san.hpp"
#include "opponent/dice.hpp"

namespace ferz {
namespace {

struct FavouriteLine {
    std::string_view character_id;
    /// Ends with a move of the side that the character plays in it.
    std::string_view moves;
};

constexpr auto favourite_lines = std::to_array<FavouriteLine>({
    {"mouse", "e4 e5 d3"},
    {"mouse", "d4 d5 e3"},
    {"mouse", "e4 e6 d4 d5"},
    {"mouse", "e4 e5 Nf3 d6"},
    {"mouse", "d4 e6"},

    {"frog", "e4 e5 Nf3 Nc6 Nc3"},
    {"frog", "Nf3 d5 Nc3"},
    {"frog", "e4 Nf6 e5 Nd5"},
    {"frog", "e4 e5 Nf3 Nc6 Bc4 Nf6"},
    {"frog", "d4 Nf6 c4 Nc6"},

    {"hare", "Nf3 d5 g3"},
    {"hare", "e4 e5 Nf3 Nc6 Bc4 Bc5 d3"},
    {"hare", "e4 e5 Nf3 Nf6 Nxe5 d6"},
    {"hare", "e4 e5 Nf3 d6"},
    {"hare", "d4 d5 c4 e6"},

    {"rooster", "e4 e5 Qh5 Nc6 Bc4 g6 Qf3"},
    {"rooster", "e4 e5 d4 exd4 Qxd4 Nc6 Qe3"},
    {"rooster", "e4 d5 exd5 Qxd5 Nc3 Qa5"},
    {"rooster", "d4 d5 Nf3 Qd6"},

    {"goat", "e4 e5 Nf3 Nc6 Bc4"},
    {"goat", "e4 e5 Bc4"},
    {"goat", "e4 c5 Nf3 d6 Bb5+"},
    {"goat", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+"},
    {"goat", "d4 Nf6 c4 e6 Nf3 Bb4+"},

    {"hedgehog", "d4 d5 Nf3 Nf6 e3 e6 Bd3 c5 c3"},
    {"hedgehog", "Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7 d3"},
    {"hedgehog", "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7"},
    {"hedgehog", "e4 c6 Nf3 d5"},
    {"hedgehog", "c4 c5 Nf3 Nf6 g3 b6 Bg2 Bb7 O-O e6 Nc3 Be7 d4 cxd4 Qxd4 d6"},
    {"hedgehog", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"},

    {"wolf", "e4 e5 Nf3 Nc6 d4 exd4 Nxd4"},
    {"wolf", "d4 d5 c4 e6 Nc3"},
    {"wolf", "d4 d5 c4 dxc4"},
    {"wolf", "e4 e5 f4 exf4"},
    {"wolf", "e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2"},
    {"wolf", "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4"},

    {"fox", "e4 e5 f4 exf4 Nf3"},
    {"fox", "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3"},
    {"fox", "e4 e5 d4 exd4 c3 dxc3 Bc4"},
    {"fox", "e4 c5 d4 cxd4 c3 dxc3 Nxc3"},
    {"fox", "e4 e6 d4 d5 Be3"},
    {"fox", "e4 c6 d4 d5 Nc3 dxe4 f3"},
    {"fox", "e4 d5 d4 dxe4 Nc3 Nf6 f3"},
    {"fox", "e4 e5 Nf3 Nf6 Nxe5 Nc6 Nxc6 dxc6"},
    {"fox", "d4 Nf6 c4 e5 dxe5 Ng4"},
    {"fox", "d4 Nf6 c4 c5 d5 b5"},

    {"bear", "e4 e5 Nc3 Nf6 f4"},
    {"bear", "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7"},
    {"bear", "e4 c5 Nc3 Nc6 f4"},
    {"bear", "e4 c5 Nc3 d6 f4"},
    {"bear", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6"},
    {"bear", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"},
    {"bear", "d4 f5"},

    {"cat", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"},
    {"cat", "e4 e6 d4 d5 exd5"},
    {"cat", "e4 c6 d4 d5 exd5"},
    {"cat", "e4 c5 Nf3 d6 Bb5+ Bd7 Bxd7+"},
    {"cat", "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5"},
    {"cat", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 Ne4"},

    {"raven", "d4 d5 c4 e6 Nc3"},
    {"raven", "d4 Nf6 c4 e6 g3 d5 Bg2"},
    {"raven", "d4 Nf6 c4 g6 Nc3 Bg7 e4"},
    {"raven", "e4 c5 Nf3 e6"},
    {"raven", "d4 Nf6 c4 e6 Nc3 Bb4"},

    {"firebird", "e4 e5 Nf3 Nc6 Bb5"},
    {"firebird", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"},
    {"firebird", "d4 Nf6 c4 g6 Nc3 d5"},
});

using Favourites = std::map<std::pair<std::string_view, Key>, std::vector<Move>>;

Favourites all_favourites() {
    Favourites favourites;
    for (const FavouriteLine& line : favourite_lines) {
        std::vector<std::pair<Key, Move>> steps;
        Position position;
        std::istringstream words{std::string(line.moves)};
        for (std::string word; words >> word;) {
            steps.emplace_back(position.key(), read_san(position, word).value());
            position.play(steps.back().second);
        }
        for (std::size_t own = (steps.size() - 1) % 2; own < steps.size(); own += 2) {
            favourites[{line.character_id, steps[own].first}].push_back(steps[own].second);
        }
    }
    return favourites;
}

}  // namespace

std::vector<Move> favourite_moves(std::string_view character_id, const Position& position) {
    static const Favourites favourites = all_favourites();
    const auto found = favourites.find({character_id, position.key()});
    return found == favourites.end() ? std::vector<Move>() : found->second;
}

Move favourite_move(const OpponentRequest& request) {
    constexpr double loyalty = 0.9;
    const Position& position = request.game.position();
    const std::vector<Move> moves = favourite_moves(request.character->id, position);
    if (moves.empty()) {
        return {};
    }
    if (!request.variety) {
        return moves.front();
    }
    Dice dice(request.seed, ~position.key());
    return dice.chance(loyalty) ? moves[dice.next() % moves.size()] : Move{};
}

}  // namespace ferz
