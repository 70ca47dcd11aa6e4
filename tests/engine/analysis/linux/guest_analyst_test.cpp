#include <thread>

#include "analysis/analyst.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/executor.hpp"
#include "support/scripted_engine.hpp"

using namespace ferz;

TEST_CASE("A guest analyst's line and score are taken over our own") {
    const test::ScratchFolder folder;
    Searcher searcher(1);
    Analyst analyst(searcher, {},
                    guest_analyst(test::executor(),
                                  test::scripted_engine(
                                      folder, "guest",
                                      "echo info score cp 777 pv h2h4 h7h5; echo bestmove h2h4")));
    const SearchLine line = analyst.glance({Position()});
    CHECK(line.score == 777);
    CHECK((line.moves == std::vector{Move(H2, H4), Move(H7, H5)}));
    CHECK_FALSE(analyst.guest_failure());
}

TEST_CASE("Our own search answers where a guest analyst gives no score or no legal move") {
    const std::string move = GENERATE("a1a2", "a1b2");
    const test::ScratchFolder folder;
    Searcher searcher(1);
    Analyst analyst(searcher, {},
                    guest_analyst(test::executor(),
                                  test::scripted_engine(folder, "guest", "echo bestmove " + move)));
    CHECK(analyst.glance({test::position("6k1/8/6K1/8/8/8/8/R7 w - - 0 1")}).score == mate_in(1));
    CHECK(analyst.guest_failure().has_value() == (move == "a1b2"));
}

TEST_CASE("One guest process analyses position after position, and is told the game's moves") {
    const test::ScratchFolder folder;
    const std::string path =
        test::scripted_engine(folder, "guest", "echo info score cp 5 pv h2h4; echo bestmove h2h4");
    const std::shared_ptr<GuestEngine> guest = guest_analyst(test::executor(), path);
    GameTree tree;
    const NodeId node = tree.add(tree.add(GameTree::root, Move(E2, E4)), Move(E7, E5));
    const PositionInGame open_game = PositionInGame::at(tree, node);
    PositionInGame set_by_hand = open_game;
    set_by_hand.position = test::position("4k3/8/8/8/8/8/7P/4K3 w - - 0 1");

    for (const PositionInGame& situation :
         {open_game, open_game.after(Move(G1, F3)).after(Move(B8, C6)), set_by_hand}) {
        std::jthread([&] {
            Searcher searcher(1);
            Analyst(searcher, {}, guest).glance(situation);
        }).join();
    }
    CHECK(test::runs_of(path) == 1);
    const std::string heard = test::heard_by(path);
    CHECK(heard.find("KQkq - 0 1 moves e2e4 e7e5\n") != std::string::npos);
    CHECK(heard.find("KQkq - 0 1 moves e2e4 e7e5 g1f3 b8c6\n") != std::string::npos);
    CHECK(heard.find("fen 4k3/8/8/8/8/8/7P/4K3 w - - 0 1\n") != std::string::npos);
}
