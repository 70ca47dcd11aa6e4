#include "play/new_game.hpp"
#include "support/catch.hpp"
#include "table.hpp"

using namespace ferz;
using namespace std::chrono_literals;

TEST_CASE("Resigning to a bare king is a draw") {
    test::Table table({.fen = "7k/8/8/8/8/8/8/KQ6 w - - 0 1"});
    table.play("b1b2 h8g8");
    const Color resigning = GENERATE(White, Black);
    table.send(command::Resign{resigning});
    CHECK(table.game_end() == (resigning == White ? GameEnd{EndReason::Resignation}
                                                  : GameEnd{EndReason::Resignation, White}));
}

TEST_CASE("No draw is agreed before both sides have moved") {
    test::Table table;
    for (const char* move : {"e2e4", "e7e5"}) {
        table.send(command::OfferDraw{White});
        CHECK_FALSE(table.game.offer());
        table.play(move);
    }
    table.send(command::OfferDraw{White});
    table.send(command::Answer{true});
    CHECK(table.game_end() == GameEnd{EndReason::Agreement});
}

TEST_CASE("The move that repeats a position a third time can be claimed before the reply") {
    test::Table table({.computer = White});
    for (const char* moves : {"g1f3 g8f6", "f3g1 f6g8", "g1f3 g8f6", "f3g1 f6g8"}) {
        CHECK_FALSE(table.game.awaits_claim());
        table.reply(std::string_view(moves, 4));
        table.play(moves + 5);
    }
    table.reply("e2e4");
    REQUIRE(table.game.awaits_claim());

    const bool claims = GENERATE(true, false);
    table.send(command::Answer{claims});
    table.reply("e2e4");
    CHECK(table.game_end() ==
          (claims ? std::optional(GameEnd{EndReason::ThreefoldRepetition}) : std::nullopt));
    CHECK(table.moves().ends_with("e2e4") == !claims);
}

TEST_CASE("The fiftieth move can be claimed, and the player is asked only once") {
    test::Table table({.fen = "7k/p7/8/8/8/8/8/KR6 w - - 99 80", .computer = Black});
    table.play("b1b2");
    REQUIRE(table.game.awaits_claim());
    table.send(command::Answer{false});
    table.reply("h8g8");
    table.play("b2b3");
    CHECK_FALSE(table.game.awaits_claim());
}

TEST_CASE("A takeback after Play from here shows the clocks of that move") {
    test::Table table({.computer = Black, .time = "5"});
    for (const char* moves : {"e2e4 e7e5", "g1f3 b8c6", "f1c4 f8c5"}) {
        table.wait(10s);
        table.play(std::string(moves, 4));
        table.wait(20s);
        table.reply(moves + 5);
    }
    table.game = LiveGame(game_on_from(table.game.record(), table.game.tip()));
    table.send(command::TakeBack{});
    CHECK(table.clock(White) == "4:50");
    CHECK(table.clock(Black) == "4:20");
}

TEST_CASE("In a rematch at odds it is still the computer that gives them") {
    const GameRecord game = new_game({.odds = Odds::Queen}, GameTree(), 1);
    CHECK(game.tree.position(GameTree::root).pieces(Queen) == bit(D1));
    CHECK(rematch_of(game, 2).tree.position(GameTree::root).pieces(Queen) == bit(D8));
}

TEST_CASE("Notes made for another main line are not taken") {
    test::Table table;
    table.play("e2e4");
    GameTree notes = table.game.tree();
    notes.annotation(table.game.tip()).comment = "Good";
    const bool has_moved_on = GENERATE(false, true);
    table.play(has_moved_on ? "e7e5" : "");
    table.send(command::ReplaceNotes{notes});
    CHECK(table.game.tree().annotation(notes.line_end()).comment.empty() == has_moved_on);
}
