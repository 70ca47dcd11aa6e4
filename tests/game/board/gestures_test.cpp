#include "board/gestures.hpp"

#include "../play/table.hpp"
#include "board/targets.hpp"
#include "support/catch.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

constexpr std::string_view about_to_promote = "1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1";

/// A hand at a table, wired as the window wires it.
struct HandAtTable : test::Table {
    using Table::Table;

    BoardGeometry geometry() const { return {{40, 40, 800, 800}, game.record().bottom}; }
    Point at(Square square) const { return geometry().centre_of(square); }
    Gestures& hand() {
        gestures.show(scene_of(game, now), geometry(), always_queen);
        return gestures;
    }
    void act(const Gesture& gesture) {
        if (gesture.cancels_premove) {
            send(command::CancelPremove{});
        }
        if (gesture.attempt) {
            send(command::Play{*gesture.attempt});
        }
    }
    void drag(Square from, Point to) {
        act(hand().press(at(from)));
        hand().move_pointer(to);
        act(hand().release(to));
    }
    void drag(Square from, Square to) { drag(from, at(to)); }
    void click(Square square) { drag(square, square); }
    void sketch(Square from, Square to) {
        hand().press_right(at(from), MarkColor::Green);
        hand().release_right(at(to));
    }

    Gestures gestures;
    bool always_queen = false;
};

}  // namespace

TEST_CASE("A piece moves by drag, or on the second press, from either side of the board") {
    HandAtTable table;
    table.drag(E2, E4);
    table.send(command::Flip{});
    table.click(D7);
    table.click(E7);
    table.act(table.hand().press(table.at(E5)));
    CHECK(table.moves() == "e2e4 e7e5");
}

TEST_CASE("A piece in the editor's hand is still the same one after the board turns or shrinks") {
    const BoardScene scene = scene_of(Position::start(), Handling::Free, White);
    const BoardGeometry before{{40, 40, 800, 800}, White};
    const BoardGeometry after = GENERATE(BoardGeometry{{40, 40, 800, 800}, Black},
                                         BoardGeometry{{40, 40, 400, 400}, White});
    Gestures hand;
    hand.show(scene, before, false);
    hand.press(before.centre_of(H2));
    hand.show(scene, after, false);
    CHECK((hand.release(after.centre_of(D4)).attempt == MoveAttempt{H2, D4}));
}

TEST_CASE("A drag starts after three pixels") {
    HandAtTable table;
    const Point start = table.at(E2);
    table.hand().press(start);
    table.hand().move_pointer({start.x + 2, start.y});
    CHECK_FALSE(table.hand().dragged_to());
    table.hand().move_pointer({start.x + 3, start.y});
    CHECK(table.hand().dragged_to());
}

TEST_CASE("A piece put back, dropped off the board or cancelled is no error") {
    HandAtTable table;
    table.drag(E2, Point{table.at(E2).x + 20, table.at(E2).y});
    table.drag(D2, Point{900, 10});
    table.hand().press(table.at(G1));
    table.hand().move_pointer(table.at(F3));
    table.hand().press_right(table.at(F3), MarkColor::Green);
    table.act(table.hand().release(table.at(F3)));
    CHECK(table.events.empty());
    CHECK(table.hand().selected() == NoSquare);
}

TEST_CASE("An unlawful drop is explained, and so is a drag of the other side's piece") {
    HandAtTable table;
    table.drag(A1, A4);
    CHECK(table.events.back().refusal.value().reason == RefusalReason::PathBlocked);
    if (GENERATE(false, true)) {
        table.drag(E7, E5);
    } else {
        table.click(E7);
        table.click(E5);
    }
    CHECK(table.events.back().refusal.value().reason == RefusalReason::NotYourPiece);
}

TEST_CASE("The king castles by two squares or onto its rook") {
    HandAtTable table({.fen = "r3k2r/8/8/8/8/8/5P2/R3K2R w KQkq - 0 1"});
    table.drag(E1, G1);
    table.click(E8);
    table.click(A8);
    CHECK(table.moves() == "e1g1 e8c8");
}

TEST_CASE("In Chess960 a king beside its destination castles only onto its rook") {
    HandAtTable table({.fen = "4k3/8/8/8/8/8/8/5K1R w H - 0 1"});
    table.click(F1);
    table.click(H1);
    CHECK(table.game.position().piece_on(G1) == WhiteKing);
    CHECK(table.game.position().piece_on(F1) == WhiteRook);
}

TEST_CASE("The player chooses the promotion, unless it is always a queen") {
    HandAtTable table({.fen = about_to_promote});
    table.always_queen = GENERATE(false, true);
    table.drag(A7, B8);
    table.click(B6);
    CHECK(table.moves() == (table.always_queen ? "a7b8q" : "a7b8r"));
}

TEST_CASE("The promotion picker closes on cancel, browsing and flag fall, and nothing has moved") {
    HandAtTable table({.fen = "1r3k2/P7/8/8/8/8/8/4K3 b - - 0 1", .time = "1"});
    table.play("f8e8");
    table.drag(A7, B8);
    REQUIRE(table.hand().promoting());
    SECTION("a press elsewhere") {
        table.click(G3);
    }
    SECTION("Escape") {
        table.hand().cancel();
    }
    SECTION("browsing back") {
        table.send(command::Browse{GameTree::root});
    }
    SECTION("running out of time") {
        table.wait(61s);
    }
    CHECK_FALSE(table.hand().promoting());
    CHECK(table.game.position().placement() == test::position(about_to_promote).placement());
}

TEST_CASE("Premoves go by a piece's shape, and a press elsewhere cancels one") {
    HandAtTable table({.computer = White});
    CHECK(targets_of(scene_of(table.game, table.now), E7) ==
          (bit(E6) | bit(E5) | bit(D6) | bit(F6)));
    table.drag(B8, B5);
    CHECK_FALSE(table.game.premove());
    table.drag(F8, B4);
    CHECK(table.game.premove() == MoveAttempt{F8, B4});
    table.click(D4);
    CHECK_FALSE(table.game.premove());
}

TEST_CASE("A piece stays in the hand when the computer's reply arrives") {
    HandAtTable table({.computer = White});
    table.hand().press(table.at(G8));
    table.hand().move_pointer(table.at(F6));
    table.reply("d2d4");
    table.act(table.hand().release(table.at(F6)));
    CHECK(table.moves() == "d2d4 g8f6");
}

TEST_CASE("The right button draws, the same again erases, and a left press clears") {
    HandAtTable table;
    table.sketch(E2, E4);
    table.sketch(D5, D5);
    CHECK(table.hand().drawings().size() == 2);
    table.sketch(E2, E4);
    CHECK(table.hand().drawings() ==
          std::vector{square_mark(Mark::Shape::Circle, D5, MarkColor::Green)});
    table.click(A5);
    CHECK(table.hand().drawings().empty());
}

TEST_CASE("The square cursor plays a move, and goes as the board is seen") {
    HandAtTable table({.computer = White});
    table.reply("e2e4");
    table.hand().move_cursor(0, 0);
    table.hand().move_cursor(1, 0);
    table.act(table.hand().press_cursor());
    table.hand().move_cursor(0, 2);
    table.act(table.hand().press_cursor());
    CHECK(table.moves() == "e2e4 d7d5");
}

TEST_CASE("The strips show what each side has taken, and who leads") {
    HandAtTable table;
    table.play("e2e4 d7d5 e4d5 d8d5 b1c3 g8f6 c3d5");
    const BoardScene scene = scene_of(table.game, table.now);
    CHECK(scene.plates[White].captured == std::vector{Pawn, Queen});
    CHECK(scene.plates[White].lead == 9);
    CHECK(scene.plates[Black].lead == 0);
}
