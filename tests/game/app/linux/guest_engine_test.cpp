#include "../desk.hpp"
#include "notation/pgn_reader.hpp"
#include "support/scripted_engine.hpp"

using namespace ferz;
using namespace std::chrono_literals;

TEST_CASE("A guest engine plays the highest level under its own name, and the game is not rated") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "мой $движок", "echo bestmove a7a5");
    {
        test::Desk desk(folder);
        desk.app.play.opponent.choose_guest(engine);
        desk.play_and_wait("e2e4");
        CHECK(desk.game().position().piece_on(A5) == BlackPawn);
        desk.app.game.send(command::Resign{White});
        CHECK(test::is_running(engine));
    }
    CHECK_FALSE(test::is_running(engine));
    const Tags tags = read_first_game(folder.read("current.pgn")).value().tags;
    CHECK(tags.get("Black") == "мой $движок");
    CHECK_FALSE(tags.has("BlackElo"));
    CHECK(folder.read("rating.txt").empty());
    const LibraryListing library = Library(folder.path()).list();
    CHECK(library.games.size() == 1);
    CHECK(scores_by_level(library.games).empty());
}

TEST_CASE("When a guest takes over a game, the record says who played what") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "echo bestmove h7h6");
    {
        test::Desk desk(folder, {.rating = 800});
        desk.hurry_computer();
        desk.play_and_wait("e2e4");
        desk.app.play.opponent.choose_guest(engine);
    }
    const PgnGame stored = read_first_game(folder.read("current.pgn")).value();
    CHECK(stored.tags.get("Black") == "Ferz:guest");
    CHECK(stored.tree.annotation(stored.tree.line_end()).comment ==
          "From here guest plays in place of Ferz.");

    const Player resumed = test::Desk(folder).game().record().players[Black];
    CHECK(resumed.seat == Seat::Guest);
    CHECK(resumed.name == "guest");
    CHECK(resumed.predecessors == std::vector<std::string>{""});
}

TEST_CASE("A lower level never asks the guest engine") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "echo bestmove a7a5");
    test::Desk desk(folder, {.rating = 800});
    desk.hurry_computer();
    desk.change([&](Settings& settings) { settings.engine.guest = engine; });
    desk.play_and_wait("e2e4");
    CHECK(test::heard_by(engine).empty());
    CHECK(desk.game().record().players[Black].seat == Seat::Ferz);
}

TEST_CASE("When a guest opponent misbehaves the game is kept, and Ferz can play on") {
    const std::string misdeed =
        GENERATE("exit", "echo bestmove e2e5", "yes info", "cat /dev/zero", "sleep 600");
    INFO(misdeed);
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", misdeed);
    test::Desk desk(folder, {.time = TimeControl{30min, 0s}});
    desk.hurry_computer();
    desk.change([](Settings& settings) { settings.engine.thinking_time = 10ms; });
    desk.app.play.opponent.choose_guest(engine);
    desk.play("e2e4");
    desk.wait_until([&] { return desk.game().is_paused(); });
    CHECK(desk.game().is_on());
    CHECK(desk.plies() == 1);
    desk.wait_until([&] { return !test::is_running(engine); });

    desk.app.notices.act_on_shown();
    desk.wait_until([&] { return desk.plies() == 2; });
    CHECK(desk.game().record().players[Black].seat == Seat::Ferz);
}

TEST_CASE("A guest that is slow to load is waited for, and can be cancelled") {
    const test::ScratchFolder folder;
    const std::string engine =
        test::scripted_engine(folder, "guest", "echo bestmove a7a5", {.on_new_game = "sleep 600"});
    test::Desk desk(folder);
    desk.app.play.opponent.choose_guest(engine);
    desk.play("e2e4");
    desk.wait_until(
        [&] { return desk.app.play.opponent.is_guest_loading() && test::is_running(engine); });
    desk.app.play.opponent.cancel_loading();
    desk.wait_until([&] { return !test::is_running(engine); });
    CHECK(desk.game().is_paused());
    CHECK(desk.app.preferences.settings().engine.guest == engine);
}

TEST_CASE("Taking a move back ends a guest engine that hangs over it") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "sleep 600");
    test::Desk desk(folder);
    desk.change([](Settings& settings) { settings.engine.thinking_time = 1min; });
    desk.app.play.opponent.choose_guest(engine);
    desk.play("e2e4");
    REQUIRE(test::comes_to_hear(engine, "\ngo "));
    desk.app.actions.press("Ctrl+Z");
    desk.wait_until([&] { return !test::is_running(engine); });
    CHECK_FALSE(desk.game().is_paused());
}

TEST_CASE("When a guest analyst dies, Ferz finishes the review and takes its place") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "exit");
    test::Desk desk(folder, {.versus = Versus::Human});
    desk.change([&](Settings& settings) { settings.analyst_engine = engine; });
    desk.play("f2f3 e7e5 g2g4 d8h4");
    desk.app.actions.press("Ctrl+G");
    desk.wait_until([&] { return desk.app.preferences.settings().analyst_engine.empty(); });
    const GameTree& tree = desk.game().tree();
    CHECK(tree.annotation(tree.parent(tree.line_end())).nags == std::vector{4});
    CHECK_FALSE(test::is_running(engine));
}
