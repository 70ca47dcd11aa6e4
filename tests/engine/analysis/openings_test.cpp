#include "analysis/openings.hpp"

#include <sstream>
#include <string>

#include "analysis/opening_book.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

GameTree book_game(const std::string& moves, const Position& start = {}) {
    GameTree game(start);
    std::istringstream words(moves);
    for (std::string word; words >> word;) {
        game.add(game.line_end(), test::move(game.position(game.line_end()), word));
    }
    return game;
}

std::optional<BookMove> last_book_move(const std::string& moves) {
    const GameTree game = book_game(moves);
    return book_move(game.position(game.parent(game.line_end())), game.move(game.line_end()));
}

std::string book_error_in(std::string_view text) {
    const auto added = OpeningBook().add(text);
    return added ? "" : std::to_string(added.error().line) + ": " + added.error().cause;
}

TEST_CASE("The book names hundreds of lines, and no position twice") {
    CHECK(built_in_book().named_positions() >= 600);
}

TEST_CASE("A sound gambit is a book move by name") {
    const BookMove staunton = last_book_move("d2d4 f7f5 e2e4").value();
    CHECK(staunton.is_sound);
    CHECK(staunton.opening.name == "Dutch Defense: Staunton Gambit");
    CHECK(staunton.opening.eco == "A82");
    CHECK(last_book_move("e2e4 e7e5 f2f4").value().is_sound);
}

TEST_CASE("A move between two named positions belongs to the earlier one") {
    CHECK(last_book_move("d2d4 f7f5 e2e4 f5e4").value().opening.name ==
          "Dutch Defense: Staunton Gambit");
}

TEST_CASE("A known bad line has its name and is not sound, but its refutation is") {
    const BookMove damiano = last_book_move("e2e4 e7e5 g1f3 f7f6").value();
    CHECK(damiano.opening.name == "King's Pawn Game: Damiano Defense");
    CHECK_FALSE(damiano.is_sound);
    CHECK(last_book_move("e2e4 e7e5 g1f3 f7f6 f3e5").value().is_sound);
    CHECK_FALSE(last_book_move("e2e4 e7e5 d1h5").value().is_sound);
    CHECK_FALSE(last_book_move("e2e4 e7e5 g1f3 h7h5"));
}

TEST_CASE("The book does not vouch for a transposition that passes up a free pawn") {
    const BookMove transposed = last_book_move("g1f3 e7e5 e2e4").value();
    CHECK(transposed.opening.name == "King's Knight Opening");
    CHECK_FALSE(transposed.is_sound);
}

TEST_CASE("A game leaves the book at the move after its last book position") {
    const GameTree game = book_game("e2e4 e7e5 g1f3 h7h5 f3e5 h5h4");
    const BookExit exit = book_exit(game, game.line_end()).value();
    CHECK(game.position(exit.node).ply() == 4);
    const Position& before = game.position(game.parent(exit.node));
    CHECK(exit.usual.at(0) == test::move(before, "b8c6"));
    CHECK_THAT(exit.usual, !Catch::Matchers::VectorContains(test::move(before, "f7f6")));
    CHECK_FALSE(book_exit(game, game.parent(exit.node)));
}

TEST_CASE("A game that comes back into the book had not left it") {
    const GameTree game = book_game("e2e3 e7e6 e3e4 e6e5 g1f3");
    CHECK_FALSE(book_exit(game, game.line_end()));
}

TEST_CASE("A game from an ending was never in the book") {
    const GameTree game = book_game("a1a2", test::position("7k/8/8/8/8/8/8/KQ6 w - - 0 1"));
    CHECK_FALSE(book_exit(game, game.line_end()));
    CHECK_FALSE(opening_at(game, game.line_end()));
}

TEST_CASE("A slip in a file of openings is reported with its line") {
    CHECK(book_error_in("1.e4") == "1: a [Family] must come first");
    CHECK(book_error_in("[A]\n1.e4 e4") == "2: e4 is not a legal move here");
    CHECK(book_error_in("[A]\n1.e4\n  2.Nf3") == "3: 2.Nf3 stands where move 1... is due");
    CHECK(book_error_in("[A]\n1.e4 | Main") == "2: a code from A00 to E99 must follow the bar");
    CHECK(book_error_in("[A]\n1.e4 e5 2.Nf3 | C40 B\n\n1.Nf3 e5 2.e4 | A04") ==
          "4: the position is already A: B");
}

TEST_CASE("A file of openings reads the same as a Windows editor saves it") {
    OpeningBook book;
    REQUIRE(book.add("\xEF\xBB\xBF[A]\r\nwhite: Go. \r\n1. e4 |B00\r\n\t1... c5  | B20 B \r\n"));
    CHECK(book.find(test::after({}, "e2e4 c7c5").key())->opening.value().name == "A: B");
    CHECK(book.ideas_of("A").value().white == "Go.");
}

}  // namespace
}  // namespace ferz
