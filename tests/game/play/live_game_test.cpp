#include "support/catch.hpp"
#include "table.hpp"

using namespace ferz;
using namespace std::chrono_literals;
using test::Table;
using Kind = GameEvent::Kind;

TEST_CASE("Two friends play to mate, and nothing changes the game afterwards") {
    Table table;
    table.play("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
    CHECK(table.game_end() == GameEnd{EndReason::Checkmate, White});

    table.play("e8f7");
    table.send(command::Resign{White});
    table.send(command::TakeBack{});
    CHECK(table.game_end() == GameEnd{EndReason::Checkmate, White});
    CHECK(table.heard(Kind::Moved) == 7);
    CHECK(table.heard(Kind::Ended) == 1);
}

TEST_CASE("A refused move leaves the board alone, and knows when the right to castle was lost") {
    Table table({.fen = "r3k3/8/8/8/8/8/8/4K2R w K - 0 1"});
    table.play("h1h2 a8a7 h2h1 a7a8 e1g1");
    CHECK(table.moves() == "h1h2 a8a7 h2h1 a7a8");
    const Refusal refusal = table.events.back().refusal.value();
    CHECK(refusal.reason == RefusalReason::CastlingRightLost);
    CHECK(refusal.castling_loss.value().move_number == 1);
}

TEST_CASE("A game that is set up as mate is over at once") {
    const Table table({.fen = "R5k1/8/6K1/8/8/8/8/8 b - - 0 1"});
    CHECK(table.game_end() == GameEnd{EndReason::Checkmate, White});
}

TEST_CASE("A threefold repetition waits for a claim, and a fivefold one does not") {
    const std::string dance = "g1f3 g8f6 f3g1 f6g8 ";
    Table table;
    table.play(dance);
    table.send(command::ClaimDraw{});
    table.play(dance);
    REQUIRE_FALSE(table.game_end());

    SECTION("claimed") {
        table.send(command::ClaimDraw{});
        CHECK(table.game_end() == GameEnd{EndReason::ThreefoldRepetition});
    }
    SECTION("played on") {
        table.play(dance + dance);
        CHECK(table.game_end() == GameEnd{EndReason::FivefoldRepetition});
    }
}

TEST_CASE("Fifty moves can be claimed, but a mate on the hundredth ply wins") {
    Table table({.fen = "6k1/8/6K1/8/8/8/8/R7 w - - 99 80"});
    const bool mates = GENERATE(false, true);
    table.play(mates ? "a1a8" : "a1a2");
    table.send(command::ClaimDraw{});
    CHECK(table.game_end() ==
          (mates ? GameEnd{EndReason::Checkmate, White} : GameEnd{EndReason::FiftyMoves}));
}

TEST_CASE("A draw offer outlives its maker's move, and the other side's move declines it") {
    Table table;
    table.play("a2a3 a7a6");
    table.send(command::OfferDraw{White});
    table.play("e2e4");
    const bool agrees = GENERATE(false, true);
    if (!agrees) {
        table.play("e7e5");
    }
    table.send(command::Answer{true});
    CHECK(table.game_end() ==
          (agrees ? std::optional(GameEnd{EndReason::Agreement}) : std::nullopt));
}

TEST_CASE("A friend's move is taken back only if the other friend agrees") {
    Table table;
    table.play("e2e4 e7e5");
    table.send(command::TakeBack{});
    CHECK(table.game.offer().value().by == Black);
    table.send(command::Answer{false});
    CHECK(table.moves() == "e2e4 e7e5");
    table.send(command::TakeBack{});
    table.send(command::Answer{true});
    CHECK(table.moves() == "e2e4");
}

TEST_CASE("Against the computer a takeback returns to the player's last turn") {
    Table table({.computer = White});
    table.reply("e2e4");
    CHECK_FALSE(table.game.can_take_back());
    table.play("e7e5");
    table.reply("g1f3");
    table.send(command::TakeBack{});
    CHECK(table.moves() == "e2e4");
    CHECK(table.game.record().assisted);
}

TEST_CASE("A premove is checked when its turn comes") {
    Table table({.computer = Black});
    table.play("e2e4 d2d4 e4d5");
    SECTION("the last one is played") {
        table.reply("d7d5");
        CHECK(table.moves() == "e2e4 d7d5 e4d5");
    }
    SECTION("an unlawful one is dropped with no complaint") {
        table.reply("e7e5");
        CHECK(table.moves() == "e2e4 e7e5");
        CHECK(table.heard(Kind::Refused) == 0);
    }
    SECTION("a takeback forgets it") {
        table.send(command::TakeBack{});
        table.play("e2e4");
        table.reply("d7d5");
        CHECK(table.moves() == "e2e4 d7d5");
    }
    CHECK_FALSE(table.game.premove());
}

TEST_CASE("A premove that would be stalemate is not played unseen") {
    Table table({.fen = "8/5K1k/8/8/8/8/8/6Q1 b - - 0 1", .computer = Black});
    table.play("g1g6");
    table.reply("h7h8");
    CHECK(table.moves() == "h7h8");
    CHECK(table.game.is_on());
}

TEST_CASE("A premove may promote") {
    Table table({.fen = "8/P6k/8/8/8/8/7P/K7 b - - 0 1", .computer = Black});
    table.play("a7a8n");
    table.reply("h7h6");
    CHECK(table.moves() == "h7h6 a7a8n");
}

TEST_CASE("Browsing shows the past and moves nothing, while the game goes on") {
    Table table({.computer = Black});
    table.play("e2e4");
    table.send(command::Browse{table.game.node_from_cursor(-5)});
    table.play("d2d4");
    table.reply("e7e5");
    CHECK(table.game.shown_position() == Position::start());
    CHECK(table.moves() == "e2e4 e7e5");
}

TEST_CASE("Analysis adds variations and never lengthens a game that was played") {
    Table table;
    table.play("e2e4 e7e5");
    table.send(command::Resign{White});
    table.send(command::SetMode{GameMode::Analysis});
    table.play("g1f3 b8c6");
    CHECK(table.game.shown_position() == test::after(Position::start(), "e2e4 e7e5 g1f3 b8c6"));

    table.send(command::Browse{GameTree::root});
    table.play("d2d4");
    CHECK(table.game.tree().children(GameTree::root).size() == 2);
    table.send(command::Amend{edit::DeleteFrom{table.game.cursor()}});
    CHECK(table.game.cursor() == GameTree::root);
    CHECK(table.game.tree().children(GameTree::root).size() == 1);
    CHECK(table.moves() == "e2e4 e7e5");
    CHECK(table.game_end() == GameEnd{EndReason::Resignation, Black});
}

TEST_CASE("Analysing in the middle of a game is help, and the game goes on where it stood") {
    Table table({.computer = Black});
    table.play("e2e4");
    table.send(command::SetMode{GameMode::Analysis});
    table.play("e7e5 g1f3");
    table.send(command::SetMode{GameMode::Play});
    CHECK(table.game.record().assisted);
    CHECK(table.game.cursor() == table.game.tip());
    CHECK(table.moves() == "e2e4");
}

TEST_CASE("A change of level in mid-game is help, and one before the game is not") {
    Table table({.computer = Black});
    table.send(command::Reseat{1200});
    CHECK_FALSE(table.game.record().assisted);
    table.play("e2e4");
    table.reply("e7e5");
    table.send(command::Reseat{600});
    CHECK(table.game.record().players[Black].rating == 600);
    CHECK(table.game.record().assisted);
}

TEST_CASE("Clocks start with the first move, and gain the increment") {
    Table table({.time = "5+3"});
    table.wait(1h);
    table.play("e2e4");
    table.wait(10s);
    table.play("e7e5");
    table.wait(4s);
    CHECK(table.clock(White) == "4:56");
    CHECK(table.clock(Black) == "4:53");
    CHECK(table.game.tree().annotation(table.game.tip()).clock == 293s);
}

TEST_CASE("Ten moves taken back at 5+3 leave both clocks at 5:00") {
    Table table({.computer = Black, .time = "5+3"});
    for (int time = 0; time < 10; ++time) {
        table.play("e2e4");
        table.wait(1s);
        table.reply("e7e5");
        table.wait(2s);
        table.send(command::TakeBack{});
    }
    CHECK(table.clock(White) == "5:00");
    CHECK(table.clock(Black) == "5:00");
}

TEST_CASE("A flag fall loses only where the opponent could still mate") {
    const auto [fen, winner] = GENERATE(table<std::string_view, std::optional<Color>>({
        {"4k3/p7/8/8/8/8/8/4K1N1 b - - 0 1", White},
        {"4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", std::nullopt},
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", std::nullopt},
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b - - 0 1", std::nullopt},
    }));
    Table game({.fen = fen, .time = "1"});
    game.wait(60s);
    CHECK(game.game_end().value().winner == winner);
}

TEST_CASE("A move that comes after the flag has fallen is too late") {
    Table table({.time = "1"});
    table.play("e2e4");
    table.now += 61s;
    table.play("e7e5");
    CHECK(table.moves() == "e2e4");
    CHECK(table.game_end() == GameEnd{EndReason::FlagFall, White});
    CHECK(table.clock(Black) == "0:00.0");
}

TEST_CASE("A player is warned of low time once") {
    Table table({.time = "1"});
    table.play("e2e4");
    table.wait(49s);
    CHECK(table.heard(Kind::LowTime) == 0);
    table.wait(2s);
    table.wait(2s);
    CHECK(table.heard(Kind::LowTime) == 1);
}

TEST_CASE("A game resumes from its record with the clocks paused, until a move is made") {
    Table table({.time = "5"});
    table.play("e2e4");
    table.wait(20s);
    table.game = LiveGame(table.game.record());
    table.wait(1h);
    table.wait(1h);
    CHECK(table.clock(Black) == "4:40");
    table.play("e7e5");
    table.wait(5s);
    CHECK(table.clock(White) == "4:55");
}

TEST_CASE("Time controls are read as players write them") {
    CHECK(parse_time_control("5+3") == TimeControl{5min, 3s});
    CHECK(parse_time_control("0+2").value().at_start() == 2s);
    CHECK(parse_time_control("0.5") == TimeControl{30s, 0s});
    for (const char* bad : {"", "+3", "5+", "0+0", "-1+0", "5+3+1", "nan", "1e9", "five", "9999"}) {
        CHECK_FALSE(parse_time_control(bad));
    }
    CHECK(time_control_text({90s, 1s}) == "1.5+1");
    const TimeControl odd{23h + 59min + 1001ms, 59min + 1ms};
    CHECK(parse_time_control(time_control_text(odd)) == odd);
    CHECK(clock_text(90min) == "1:30:00");
    CHECK(clock_text(9450ms) == "0:09.4");
}
