#include "eval/relations.hpp"

#include <algorithm>

#include "eval/network.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

namespace {

std::vector<int> relations_in(const Position& position) {
    const Relations relations(position);
    std::vector<int> inputs(relations.inputs().begin(), relations.inputs().end());
    std::ranges::sort(inputs);
    return inputs;
}

}  // namespace

TEST_CASE("Passing the turn only swaps whose each relation is") {
    std::mt19937_64 random(7);
    for (int game = 0; game < 50; ++game) {
        for (const Position& position : test::random_game(Position::start(), 300, random)) {
            if (position.in_check()) {
                continue;
            }
            std::vector<int> swapped = relations_in(position.after(Move::null()));
            for (int& input : swapped) {
                input ^= 1;
            }
            std::ranges::sort(swapped);
            // A runaway pawn's race is the one thing that the turn decides.
            const auto is_race = [](int input) { return input >= relation_inputs - 2; };
            std::vector<int> own = relations_in(position);
            std::erase_if(own, is_race);
            std::erase_if(swapped, is_race);
            REQUIRE(own == swapped);
        }
    }
}

TEST_CASE("The most crowded boards stay within the network's inputs") {
    for (const char* fen : {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
                            "qqqqkqqq/qqrrbbnn/8/8/8/8/QQRRBBNN/QQQQKQQQ w - -",
                            "rnbqkbnr/8/PPPPPPPP/8/8/pppppppp/8/RNBQKBNR w - -"}) {
        CAPTURE(fen);
        CHECK(relations_in(test::position(fen)).back() < relation_inputs);
    }
}
