#include "app/play/game_status.hpp"
#include "desk.hpp"
#include "support/chess.hpp"

using namespace ferz;
using namespace std::chrono_literals;

TEST_CASE("Quitting while the computer thinks keeps the game and its clocks") {
    const test::ScratchFolder folder;
    {
        test::Desk desk(folder, {.rating = full_strength_rating, .time = TimeControl{30min, 0s}});
        desk.change([](Settings& settings) { settings.engine.thinking_time = 1min; });
        desk.play("e2e4");
        desk.wait(8s - 10ms);
        desk.app.close();
    }
    test::Desk next(folder);
    next.sleep(1h);
    CHECK(next.plies() == 1);
    CHECK(next.game().is_paused());
    CHECK(next.game().record().time_left == std::array<Millis, 2>{30min, 30min - 8s});
}

TEST_CASE("A process that was stopped with a clock running wakes paused") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human, .time = TimeControl{30s, 0s}});
    desk.play("e2e4");
    desk.wait(2s - 10ms);
    desk.sleep(1min);
    CHECK(desk.game().is_paused());
    CHECK(desk.game().record().time_left[Black] == 28s);
}

TEST_CASE("A reply to one game is never played in the next") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.rating = lowest_rating});
    desk.hurry_computer();
    desk.play("e2e4");
    REQUIRE(desk.app.play.opponent.is_thinking());
    // The answer is ready, and lawful in the next game too, where the computer is also to move.
    std::this_thread::sleep_for(300ms);
    desk.change([](Settings& settings) { settings.engine.thinking_time = 1min; });
    desk.app.game.start(new_game({.rating = full_strength_rating}, GameTree(), 1));
    desk.play("d2d4");
    desk.wait(1s);
    CHECK(desk.plies() == 1);
    CHECK(desk.app.play.opponent.is_thinking());
}

TEST_CASE("While the coach asks, the heading does not say that the computer is thinking") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    desk.play("e2e4");
    CHECK(status_of(desk.game(), Language(), false).headline == "The computer is thinking…");
    CHECK(status_of(desk.game(), Language(), true).headline == "Your decision");
}

TEST_CASE("A lesson pauses the clocks, and the keys of the game do not reach behind it") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.versus = Versus::Human, .time = TimeControl{30s, 0s}});
    desk.play("e2e4 e7e5");
    desk.app.learn.lesson.open("fork");
    desk.wait(1min);
    CHECK(desk.game().is_paused());
    for (const char* key : {"Ctrl+Z", "Ctrl+R", "Ctrl+D", "Ctrl+A", "Ctrl+P"}) {
        CHECK_FALSE(desk.app.actions.press(key));
    }
}

TEST_CASE("A setting is remembered, and a language or letters for one run are not") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.language = LanguageId::Russian, .has_figurines = false});
    CHECK(desk.app.preferences.settings().letters == PieceLetters::Russian);
    desk.change([](Settings& settings) { settings.board_theme = BoardTheme::Slate; });
    desk.wait(10ms);
    CHECK(desk.app.preferences.language().id() == LanguageId::Russian);
    CHECK(SettingsFile(folder.path()).value() == Settings{.board_theme = BoardTheme::Slate});
}

TEST_CASE("A timed game that is begun at the start has its full time, and its clock runs") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.position = test::position("4k3/8/8/8/8/8/4P3/4K3 w - - 0 20"),
                             .versus = Versus::Human,
                             .time = TimeControl{std::chrono::minutes(5), Millis(0)}});
    desk.wait(std::chrono::seconds(2));
    CHECK(desk.game().clock().time_left(White, desk.now.steady) <= std::chrono::minutes(5));
    CHECK(desk.game().clock().running() == White);
}
