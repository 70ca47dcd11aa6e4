#include "analysis/analyst.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/scripted_engine.hpp"

using namespace ferz;

TEST_CASE("A guest analyst's line and score are taken over our own") {
    const test::ScratchFolder folder;
    Searcher searcher(1);
    Analyst analyst(
        searcher, {},
        test::scripted_engine(folder, "guest",
                              "echo info score cp 777 pv h2h4 h7h5; echo bestmove h2h4"));
    const SearchLine line = analyst.glance({Position()});
    CHECK(line.score == 777);
    CHECK((line.moves == std::vector{Move(H2, H4), Move(H7, H5)}));
    CHECK_FALSE(analyst.guest_failure());
}

TEST_CASE("Our own search answers where a guest analyst gives no score or no legal move") {
    const std::string move = GENERATE("a1a2", "a1b2");
    const test::ScratchFolder folder;
    Searcher searcher(1);
    Analyst analyst(searcher, {}, test::scripted_engine(folder, "guest", "echo bestmove " + move));
    CHECK(analyst.glance({test::position("6k1/8/6K1/8/8/8/8/R7 w - - 0 1")}).score == mate_in(1));
    CHECK(analyst.guest_failure().has_value() == (move == "a1b2"));
}
