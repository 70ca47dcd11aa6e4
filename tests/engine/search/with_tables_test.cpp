#include "search/with_tables.hpp"

#include "endings/syzygy.hpp"
#include "notation/uci_move.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

TEST_CASE("A queen is no advantage against a rook's pawn that reaches the corner", "[long]") {
    const SearchResult result =
        Searcher(1).search(test::position("1K6/P7/1q6/8/8/8/8/7k w - -"), {}, {.lines = 2});
    CHECK(to_uci(result.best_move()) == "b8a8");
    CHECK(result.lines.at(0).score == 0);
    CHECK(result.lines.at(1).score <= -lowest_mate_score);
}

TEST_CASE("A solved ending gives a line for just the moves that are asked for") {
    const Position position = test::position("8/8/8/8/4k3/4p3/4K3/8 w - -");
    const Move losing = test::move(position, "e2d1");
    const SearchResult result =
        Searcher(1).search(position, {}, {.lines = 3, .only_moves = {losing}});
    REQUIRE(result.lines.size() == 1);
    CHECK(result.lines.front().score == mated_in(std::ssize(result.lines.front().moves)));
}

TEST_CASE("A capture that leads to a won table is a win, but no mate that could be missed") {
    const Position position = test::position("8/8/4k3/8/8/2n5/1B6/KN6 w - -");
    const SearchResult result = Searcher(1).search(position, {}, {.depth = 4});
    CHECK(position.is_capture(result.best_move()));
    CHECK(result.lines.front().score >= known_win);
    CHECK_FALSE(is_mate(result.lines.front().score));
}

TEST_CASE("With Syzygy files alone, bishop and knight mate in time", "[public-data]") {
    const auto folder = test::public_data("endings");
    if (!folder) {
        return;
    }
    REQUIRE(use_syzygy_folders(*folder) == 4);
    const EndingProbe files_alone;
    Position position = test::position("8/8/8/4k3/8/8/8/KBN5 w - -");
    std::vector<Key> earlier;
    while (status_of(position, earlier) == Status::Ongoing && !claims_in(position, earlier).any()) {
        const Move move = lines_from_table(files_alone, position, earlier, {}).value().best_move();
        earlier.push_back(position.key());
        position.play(move);
    }
    use_syzygy_folders("");
    CHECK(is_checkmate(position));
}
