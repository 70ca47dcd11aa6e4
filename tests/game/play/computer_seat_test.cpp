#include "play/computer_seat.hpp"

#include <semaphore>

#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"
#include "table.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

struct SeatedTable : test::Table {
    using Table::Table;

    void attend() {
        for (const Command& command : seat.attend(game, now, {.pace = Pace::AtOnce})) {
            send(command);
        }
    }

    /// Lets the computer finish thinking, but does not collect its reply.
    void let_it_think() {
        attend();
        REQUIRE(answered.try_acquire_for(60s));
    }

    std::counting_semaphore<> answered{0};
    ComputerSeat seat{test::executor(), [this] { answered.release(); }};
};

}  // namespace

TEST_CASE("After a3, a takeback and h3, the computer replies once, and to h3") {
    SeatedTable table({.computer = Black});
    table.play("a2a3");
    table.let_it_think();
    table.send(command::TakeBack{});
    table.play("h2h3");
    table.let_it_think();
    CHECK(table.moves() == "h2h3");
    table.attend();
    table.attend();
    CHECK(table.moves().size() == 9);
    CHECK(table.moves().starts_with("h2h3 "));
    CHECK_FALSE(table.seat.is_thinking());
}

TEST_CASE("What the player does while the computer thinks keeps clocks and result right") {
    SeatedTable table({.computer = Black, .time = "5"});
    table.play("e2e4");
    table.let_it_think();
    table.wait(2s);
    std::size_t plies = 1;
    SECTION("pause") {
        table.send(command::Pause{});
        table.attend();
        table.wait(1h);
        CHECK(table.moves() == "e2e4");
        table.send(command::Resume{});
        table.let_it_think();
        plies = 2;
    }
    SECTION("browse") {
        table.send(command::Browse{GameTree::root});
        plies = 2;
    }
    SECTION("resign") {
        table.send(command::Resign{White});
        table.wait(1h);
        CHECK(table.game_end() == GameEnd{EndReason::Resignation, Black});
    }
    table.attend();
    CHECK(table.game.tree().path_to(table.game.tip()).size() == plies);
    CHECK(table.clock(White) == "5:00");
    CHECK(table.clock(Black) == "4:58");
}

TEST_CASE("The computer answers a draw offer") {
    SeatedTable table({.fen = "3qk3/8/8/8/8/8/P7/4K3 w - - 0 40", .computer = Black});
    table.send(command::OfferDraw{White});
    table.attend();
    CHECK(table.heard(GameEvent::Kind::DrawDeclined) == 1);
}

TEST_CASE("A player who moves at random gets a whole lawful game from the computer") {
    SeatedTable table({.computer = GENERATE(White, Black)});
    std::mt19937_64 random(7);
    while (!table.game_end()) {
        if (table.game.is_computers_turn()) {
            table.let_it_think();
            table.attend();
        } else {
            const MoveList moves = legal_moves(table.game.position());
            table.play(to_uci(moves[random() % moves.size()]));
        }
    }
    CHECK(test::after(Position::start(), table.moves()) == table.game.position());
    CHECK(table.heard(GameEvent::Kind::Refused) == 0);
    CHECK(table.heard(GameEvent::Kind::Ended) == 1);
}
