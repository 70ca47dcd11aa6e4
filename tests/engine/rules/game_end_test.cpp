#include "rules/game_end.hpp"

#include "rules/dead_position.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

TEST_CASE("A flag fall loses only where the opponent could still mate") {
    CHECK(game_end_by_flag_fall(test::position("4k3/p7/8/8/8/8/8/4K1N1 b - - 0 1"), Black).winner ==
          White);
    CHECK_FALSE(
        game_end_by_flag_fall(test::position("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"), White).winner);
    CHECK(game_end_by_flag_fall(test::position("4k3/8/8/8/8/8/8/Q3K3 b - - 0 1"), Black).winner ==
          White);
}

TEST_CASE("A wall of pawns that no king can cross is a draw, whichever flag falls") {
    const Position wall = test::position("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1");
    CHECK(game_end_on_board(wall) == GameEnd{EndReason::LockedPosition});
    CHECK_FALSE(game_end_by_flag_fall(wall, White).winner);
    CHECK_FALSE(game_end_by_flag_fall(wall, Black).winner);
}

TEST_CASE("A wall with any life left in it is played on") {
    const auto [why, fen] = GENERATE(table<std::string, std::string>({
        {"a gap", "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - - 0 1"},
        {"a king behind it", "4k3/8/1K6/p1p1p1p1/P1P1P1P1/8/8/8 w - - 0 1"},
        {"a pawn that can move", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w - - 0 1"},
        {"a capture", "4k3/8/8/p1p1p1pp/P1P1P1PP/8/8/4K3 w - - 0 1"},
        {"a bishop", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - - 0 1"},
        {"en passant", "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - a6 0 1"},
    }));
    CAPTURE(why);
    CHECK_FALSE(is_locked_position(test::position(fen)));
}

TEST_CASE("The side that mates wins, even on the hundredth quiet ply") {
    const Position mate = test::after(test::position("6k1/8/6K1/8/8/8/8/R7 w - - 99 80"), "a1a8");
    CHECK(game_end_on_board(mate) == GameEnd{EndReason::Checkmate, White});
    CHECK_FALSE(game_end_on_board(Position::start()));
}

}  // namespace
}  // namespace ferz
