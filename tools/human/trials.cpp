#include "trials.hpp"

#include <fmt/core.h>

#include <iostream>
#include <sstream>
#include <string>

#include "notation/uci_move.hpp"
#include "opponent/human_player.hpp"

namespace ferz {
namespace {

template <class Print>
bool for_each_game_read(int rating, const Print& print) {
    for (std::string line; std::getline(std::cin, line);) {
        OpponentRequest request{.rating = rating};
        std::istringstream words(line);
        int base = 0;
        int increment = 0;
        if (words >> base >> increment && base > 0) {
            request.clock = {std::chrono::seconds(base), std::chrono::seconds(increment)};
        }
        for (std::string word; words >> word;) {
            const std::optional<Move> move = parse_uci_move(request.game.position(), word);
            if (!move) {
                fmt::print(stderr, "illegal move {} in: {}\n", word, line);
                return false;
            }
            request.game.play(*move);
        }
        print(request);
        fmt::print("\n");
    }
    return true;
}

}  // namespace

bool print_deliberations(int rating, const Style& style) {
    HumanPlayer player;
    return for_each_game_read(rating, [&](const OpponentRequest& request) {
        for (const Candidate& candidate : player.deliberate(request, style).candidates) {
            fmt::print("{} {:.6f} {:.4f} ", to_uci(candidate.idea.move), candidate.idea.chance,
                       candidate.misgiving);
        }
    });
}

bool print_choices(int rating, const Style& style) {
    HumanPlayer player;
    return for_each_game_read(rating, [&](const OpponentRequest& request) {
        fmt::print("{}", to_uci(player.choose(request, style).move));
    });
}

}  // namespace ferz
