#include "helpers.hpp"
#include "notation/uci_move.hpp"
#include "opponent/ending_technique.hpp"

using namespace ferz;

TEST_CASE("Even a first-game opponent mates in reasonable time once it is far ahead") {
    const int rating = GENERATE(lowest_rating, 600);
    const std::uint64_t seed = GENERATE(1U, 2U);
    const Position end = test::play_out(test::game_at("8/5pk1/6p1/8/8/8/PPP2PPP/3Q1RK1 w - - 0 35"),
                                        {rating, 800}, seed, 80)
                             .position();
    CHECK(is_checkmate(end));
    CHECK(count(end.pieces(White, Queen)) <= 3);
}

TEST_CASE("A tournament player wins the Lucena position", "[long]") {
    const Position end =
        test::play_out(test::game_at("1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 50"), {1800, 1500}, 1, 24)
            .position();
    CHECK((count(end.pieces(White, Queen)) == 1 || end.pieces(Black, Rook) == 0));
}

TEST_CASE("A tournament player keeps the opposition", "[long]") {
    const OpponentRequest request{.game = test::game_at("8/4k3/4P3/3K4/8/8/8/8 b - - 0 50"),
                                  .rating = 1800,
                                  .seed = GENERATE(1U, 2U, 3U)};
    CHECK(to_uci(Opponent().reply(request).move) == "e7e8");
}

TEST_CASE("A master knows the one move that wins a pawn ending") {
    const OpponentRequest request{.game = test::game_at("8/4k3/8/2K5/3P4/8/8/8 w - - 0 1"),
                                  .rating = rating_with_technique};
    CHECK(with_ending_technique(request).only_moves.size() == 1);
    CHECK(to_uci(Opponent().reply(request).move) == "c5c6");
}
