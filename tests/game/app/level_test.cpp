#include "desk.hpp"
#include "notation/pgn_reader.hpp"

using namespace ferz;
using namespace std::chrono_literals;

TEST_CASE("The new game form changes nothing until Start") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.rating = 800});
    desk.hurry_computer();
    desk.play_and_wait("e2e4");
    const Settings before = desk.app.preferences.settings();

    desk.app.actions.press("Ctrl+N");
    desk.app.play.new_game_form.set_level(1500);
    desk.wait(10ms);
    desk.app.actions.press("Esc");
    desk.wait(10ms);
    CHECK(desk.game().record().players[Black].rating == 800);
    CHECK_FALSE(desk.game().record().assisted);
    CHECK(desk.app.preferences.settings() == before);

    desk.app.actions.press("Ctrl+N");
    desk.app.play.new_game_form.set_level(1500);
    desk.app.actions.press("Enter");
    desk.wait(10ms);
    CHECK(desk.game().record().players[Black].rating == 1500);
    CHECK(SettingsFile(folder.path()).value().rating == 1500);
}

TEST_CASE("With Match my level on, a new game is at the player's rating whatever was opened") {
    const test::ScratchFolder folder;
    folder.write("rating.txt", "ferz-rating 1\n1797000000 800 loss\n");
    test::Desk desk(folder);
    desk.app.play.opponent.match_level(true);
    const int matched = desk.app.play.rater.rating().even_opponent();
    REQUIRE(matched < 800);

    desk.app.game.open(to_stored_pgn({new_game({.rating = 1950}, GameTree(), 1)}),
                       Autosave::Copy::KeptElsewhere);
    desk.wait(10ms);
    CHECK(desk.game().record().players[Black].rating == 1950);
    desk.app.actions.press("Ctrl+N");
    desk.app.actions.press("Enter");
    CHECK(desk.game().record().players[Black].rating == matched);
}

TEST_CASE("With Match my level on, the rematch after a loss is easier") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    desk.hurry_computer();
    desk.app.play.opponent.match_level(true);
    const int first = desk.game().record().players[Black].rating;
    desk.play_and_wait("e2e4");
    desk.app.game.send(command::Resign{White});
    desk.app.actions.run(ActionId::Rematch);
    CHECK(desk.game().record().computer_side() == White);
    CHECK(desk.game().record().players[White].rating < first);
}

TEST_CASE("The level in Settings applies to the game in play, and makes it unrated") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.rating = 800});
    desk.hurry_computer();
    desk.play_and_wait("e2e4");
    desk.app.play.opponent.set_level(400);
    CHECK(desk.game().record().players[Black].rating == 400);
    desk.app.game.send(command::Resign{White});
    CHECK(desk.app.play.rater.last_change().value().error() == Unrated::Assisted);
}

TEST_CASE("One game resigned in two windows is one rated loss") {
    const test::ScratchFolder folder;
    test::Desk first(folder, {.rating = 800});
    first.hurry_computer();
    first.play_and_wait("e2e4");
    test::Desk second(folder);
    second.app.game.open(read_first_game(folder.read("current.pgn")).value(),
                         Autosave::Copy::KeptElsewhere);
    first.app.game.send(command::Resign{White});
    second.app.game.send(command::Resign{White});
    CHECK(RatingFile(folder.path()).rating().games().size() == 1);
}
