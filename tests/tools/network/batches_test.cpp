#include "network/batches.hpp"

#include "network/sample.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;

namespace {

/// Two games of level scores. White wins the first, which has a ply left out, and loses the second.
const std::vector<Sample> two_games{{.result = 2, .side_to_move = White, .plies_left = 3},
                                    {.result = 0, .side_to_move = Black, .plies_left = 2},
                                    {.result = 0, .side_to_move = Black, .plies_left = 0},
                                    {.result = 0, .side_to_move = White, .plies_left = 0}};

}  // namespace

TEST_CASE("A target looks ahead to the end of its own game, less with each ply") {
    CHECK(targets_of(two_games, {.hindsight = 0.5F}) ==
          std::vector{0.53125F, 0.4375F, 0.25F, 0.25F});
    CHECK(targets_of(two_games, {.hindsight = 1}) == std::vector{1.0F, 0.0F, 0.0F, 0.0F});
}

TEST_CASE("With no hindsight a target is the score, mixed with the result as asked") {
    CHECK(targets_of(two_games, {.hindsight = 0, .result_weight = 0.5F}) ==
          std::vector{0.75F, 0.25F, 0.25F, 0.25F});
    const std::vector<Sample> ahead{{.score = 200}};
    CHECK(targets_of(ahead, {.hindsight = 0}).front() == Approx(0.731).margin(0.001));
}

TEST_CASE("A sample file gives back its positions") {
    std::mt19937_64 random(1);
    const std::vector<Position> game = test::random_game(Position::start(), 200, random);
    const test::ScratchFolder folder;
    for (const Position& position : game) {
        append_samples(folder / "samples", {Sample::of(position, 0)});
    }

    const std::vector<Sample> samples = read_samples({folder / "samples"});
    REQUIRE(samples.size() == game.size());
    for (std::size_t ply = 0; ply < game.size(); ++ply) {
        const Position read = samples[ply].position();
        CHECK(read.side_to_move() == game[ply].side_to_move());
        for (const Square square : Squares(~Bitboard{0})) {
            REQUIRE(read.piece_on(square) == game[ply].piece_on(square));
        }
    }
}
