#include "search/searcher.hpp"

#include <set>

#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"
#include "search/hash_table.hpp"
#include "search/time_budget.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/executor.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

SearchResult search_fen(std::string_view fen, const SearchLimits& limits) {
    return Searcher().search(test::position(fen), {}, limits);
}

bool is_playable(Position position, const SearchLine& line) {
    for (const Move move : line.moves) {
        if (!is_legal(position, move)) {
            return false;
        }
        position.play(move);
    }
    return !line.moves.empty();
}

Position played_out(std::string_view fen, std::uint64_t nodes) {
    Position position = test::position(fen);
    std::vector<Key> earlier;
    Searcher searcher;
    while (status_of(position, earlier) == Status::Ongoing && !claims_in(position, earlier).any()) {
        const Move move = searcher.search(position, earlier, {.nodes = nodes}).best_move();
        earlier.push_back(position.key());
        position.play(move);
    }
    return position;
}

}  // namespace

TEST_CASE("A mate is found with its distance, for the winner and the loser") {
    const SearchResult winner = search_fen("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", {.depth = 8});
    CHECK(winner.lines.front().score == mate_in(3));
    CHECK(moves_to_mate(winner.lines.front().score) == 2);
    CHECK(search_fen("7k/R7/8/8/8/8/8/1R4K1 b - - 0 1", {.depth = 8}).lines.front().score ==
          mated_in(2));
}

TEST_CASE("A mated or stalemated side has no move") {
    CHECK_FALSE(search_fen("R5k1/8/6K1/8/8/8/8/8 b - - 0 1", {.depth = 3}).best_move());
    CHECK_FALSE(search_fen("7k/5Q2/8/8/8/8/8/K7 b - - 0 1", {.depth = 3}).best_move());
}

TEST_CASE("A defended pawn is not grabbed even at depth one") {
    CHECK(to_uci(search_fen("4k3/8/4p3/3p4/8/8/3Q4/4K3 w - - 0 1", {.depth = 1}).best_move()) !=
          "d2d5");
}

TEST_CASE("A lost side takes a third repetition") {
    Position position = test::position("1q4k1/8/8/8/8/8/8/6KN b - - 0 1");
    std::vector<Key> earlier;
    for (const char* uci : {"b8a8", "h1f2", "a8b8", "f2h1", "b8a8", "h1f2", "a8b8"}) {
        earlier.push_back(position.key());
        position = test::after(position, uci);
    }
    const SearchResult result = Searcher().search(position, earlier, {.depth = 6});
    CHECK(to_uci(result.best_move()) == "f2h1");
    CHECK(result.lines.front().score == 0);
}

TEST_CASE("The fifty-move rule draws a won ending, unless the last move mates") {
    CHECK(search_fen("8/8/4k3/8/8/8/8/R3K3 w - - 98 80", {.depth = 6}).lines.front().score == 0);
    CHECK(search_fen("6k1/8/6K1/8/8/8/8/R7 w - - 99 80", {.depth = 6}).lines.front().score ==
          mate_in(1));
}

TEST_CASE("Several lines are distinct, legal and best first") {
    const Position position = test::after(Position::start(), "e2e4 d7d5");
    const SearchResult result = Searcher().search(position, {}, {.depth = 7, .lines = 5});
    std::set<int> first_moves;
    for (const SearchLine& line : result.lines) {
        REQUIRE(is_playable(position, line));
        first_moves.insert(line.moves.front().bits());
    }
    CHECK(first_moves.size() == 5);
    CHECK(std::ranges::is_sorted(result.lines, std::greater{}, &SearchLine::score));
}

TEST_CASE("A search can be held to chosen moves") {
    const Move odd = test::move(Position::start(), "g2g4");
    CHECK(
        (Searcher().search(Position::start(), {}, {.depth = 5, .only_moves = {odd}}).best_move() ==
         odd));
}

TEST_CASE("After forgetting, the same search visits the same nodes") {
    Searcher searcher;
    const std::uint64_t first = searcher.search(Position::start(), {}, {.depth = 9}).nodes;
    searcher.clear();
    CHECK(searcher.search(Position::start(), {}, {.depth = 9}).nodes == first);
}

TEST_CASE("However early a search is cut off, its line is legal") {
    std::mt19937_64 random(11);
    Searcher searcher(1);
    for (const Position& position : test::random_game(Position::start(), 200, random)) {
        const SearchResult result = searcher.search(position, {}, {.nodes = random() % 4000});
        REQUIRE((legal_moves(position).empty() || is_playable(position, result.lines.at(0))));
    }
}

TEST_CASE("Several threads search together until they are stopped") {
    Searcher searcher;
    REQUIRE(searcher.set_threads(3, test::executor()));
    std::stop_source stop;
    const SearchResult result = searcher.search(Position::start(), {}, {}, stop.get_token(),
                                                [&](const SearchResult& so_far) {
                                                    if (so_far.depth == 9) {
                                                        stop.request_stop();
                                                    }
                                                });
    CHECK(result.depth == 9);
    CHECK(is_playable(Position::start(), result.lines.front()));
}

TEST_CASE("Memory or threads that cannot be had are refused, and the search still works") {
    Searcher searcher;
    CHECK_FALSE(searcher.set_hash_size(std::size_t{1} << 40));
    CHECK_FALSE(searcher.set_threads(0, test::executor()));
    CHECK(searcher.search(Position::start(), {}, {.depth = 3}).best_move());
}

TEST_CASE("The engine mates within fifty moves in the basic endings", "[long]") {
    const char* fen = GENERATE("8/8/8/4k3/8/8/8/KQ6 w - -", "8/8/8/4k3/8/8/8/KR6 w - -",
                               "8/8/8/4k3/8/8/8/KBB5 w - -", "8/8/8/4k3/8/8/8/KBN5 w - -",
                               "8/8/4k3/8/4K3/8/4P3/8 w - -");
    CAPTURE(fen);
    CHECK(is_checkmate(played_out(fen, 60'000)));
}

TEST_CASE("Bishop and knight mate with little thought, also from the wrong corner", "[long]") {
    const char* fen = GENERATE("8/8/2K5/4B3/8/2N5/8/4k3 w - -", "8/8/8/1B4k1/K7/8/6N1/8 w - -",
                               "8/8/8/5k2/2B5/7K/8/N7 w - -", "7k/8/5K2/8/8/8/8/1B4N1 w - -");
    const int nodes = GENERATE(4'000, 20'000);
    CAPTURE(fen, nodes);
    CHECK(is_checkmate(played_out(fen, nodes)));
}

TEST_CASE("The hash table gives a mate's distance from where it is asked") {
    HashTable table(1);
    table.store(0x1234567890ABCDEF, 4, {.score = mate_in(9), .depth = 5, .bound = Bound::Exact});
    CHECK(table.probe(0x1234567890ABCDEF, 2).value().score == mate_in(7));
    CHECK_FALSE(table.probe(0x1234567890ABCDEE, 2));
}

TEST_CASE("Spending the hard limit on every move never empties the clock") {
    SearchClock clock{.remaining = 4s, .increment = GENERATE(10ms, 40ms, 5000ms)};
    for (int move = 0; move < 300; ++move) {
        clock.remaining -= std::chrono::ceil<std::chrono::milliseconds>(
                               TimeBudget({.clock = clock}).hard_limit()) +
                           clock.overhead / 2;
        REQUIRE(clock.remaining > 0ms);
        clock.remaining += clock.increment;
    }
}

TEST_CASE("A large move overhead leaves a fair share of the clock for thought") {
    const TimeBudget budget({.clock = SearchClock{.remaining = 20s, .overhead = 1s}});
    CHECK(budget.soft_limit({.effort_share = 0.5}).count() > 200);
    CHECK(budget.hard_limit().count() < 2500);
    CHECK(TimeBudget({.clock = SearchClock{.remaining = 1500ms, .overhead = 1s}})
              .hard_limit()
              .count() == 0);
}
