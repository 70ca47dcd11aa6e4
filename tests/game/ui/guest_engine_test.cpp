#include "notation/pgn_reader.hpp"
#include "sitting.hpp"
#include "store/library.hpp"
#include "support/scripted_engine.hpp"

using namespace ferz;
using namespace std::chrono_literals;

TEST_CASE("A guest engine plays the highest level under its own name, and the game is not rated") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "мой $движок", "echo bestmove a7a5");
    {
        test::Sitting sitting(folder, {.rating = full_strength_rating});
        sitting.shell.settings().engine.guest = engine;
        sitting.type_move("e4");
        sitting.wait_until([&] { return sitting.plies() == 2; });
        CHECK(sitting.shell.game().position().piece_on(A5) == BlackPawn);
        sitting.shell.send(command::Resign{White});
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

TEST_CASE("A lower level never asks the guest engine") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "echo bestmove a7a5");
    test::Sitting sitting(folder, {.rating = 800});
    sitting.shell.settings().engine.guest = engine;
    sitting.type_move("e4");
    sitting.wait_until([&] { return sitting.plies() == 2; });
    CHECK(test::heard_by(engine).empty());
    CHECK(sitting.shell.game().record().players[Black].name.empty());
}

TEST_CASE("When a guest opponent misbehaves the game is kept, and Ferz can play on") {
    const std::string misdeed =
        GENERATE("exit", "echo bestmove e2e5", "yes info", "cat /dev/zero", "sleep 600");
    INFO(misdeed);
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", misdeed);
    test::Sitting sitting(folder, {.rating = full_strength_rating, .time = TimeControl{30min, 0s}});
    sitting.shell.settings().engine = {.thinking_time = 10ms, .guest = engine};
    sitting.type_move("e4");
    sitting.wait_until([&] { return sitting.shell.game().is_paused(); });
    CHECK(sitting.shell.game().is_on());
    CHECK(sitting.plies() == 1);
    CHECK_FALSE(test::is_running(engine));

    sitting.shell.settings().engine.guest.clear();
    sitting.shell.send(command::Resume{});
    sitting.wait_until([&] { return sitting.plies() == 2; });
}

TEST_CASE("Taking a move back ends a guest engine that hangs over it") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "sleep 600");
    test::Sitting sitting(folder, {.rating = full_strength_rating});
    sitting.shell.settings().engine = {.thinking_time = 1h, .guest = engine};
    sitting.type_move("e4");
    sitting.wait_until([&] { return test::heard_by(engine).find("\ngo ") != std::string::npos; });
    sitting.press(SDLK_z, KMOD_CTRL);
    sitting.wait_until([&] { return !test::is_running(engine); });
    CHECK_FALSE(sitting.shell.game().is_paused());
}

TEST_CASE("When a guest analyst dies, Ferz finishes the review and takes its place") {
    const test::ScratchFolder folder;
    const std::string engine = test::scripted_engine(folder, "guest", "exit");
    test::Sitting sitting(folder, {.versus = Versus::Human});
    sitting.shell.settings().analyst_engine = engine;
    for (const std::string_view move : {"f3", "e5", "g4", "Qh4"}) {
        sitting.type_move(move);
    }
    sitting.press(SDLK_g, KMOD_CTRL);
    sitting.wait_until([&] { return sitting.shell.settings().analyst_engine.empty(); });
    const GameTree& tree = sitting.shell.game().tree();
    CHECK(tree.annotation(tree.parent(tree.line_end())).nags == std::vector{4});
    CHECK_FALSE(test::is_running(engine));
}
