#include "rules/outcome.hpp"

#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

TEST_CASE("Mate outranks the fifty-move and the 75-move rule") {
    for (const std::string clock : {"99", "149"}) {
        const Position mated =
            test::after(test::position("6k1/8/6K1/8/8/8/8/R7 w - - " + clock + " 80"), "a1a8");
        CHECK(status_of(mated) == Status::Checkmate);
        CHECK_FALSE(claims_in(mated, {}).any());
    }
}

TEST_CASE("Fifty moves can be claimed, and 75 end the game") {
    const auto at = [](int plies) {
        return test::position("6k1/8/8/8/8/8/8/R3K3 w - - " + std::to_string(plies) + " 90");
    };
    CHECK_FALSE(claims_in(at(99), {}).fifty_moves);
    CHECK(claims_in(at(100), {}).fifty_moves);
    CHECK(status_of(at(149)) == Status::Ongoing);
    CHECK(status_of(at(150)) == Status::SeventyFiveMoves);
}

TEST_CASE("A third occurrence can be claimed, and a fifth ends the game") {
    Position position;
    std::vector<Key> earlier;
    for (int occurrence = 2; occurrence <= 5; ++occurrence) {
        for (const char* uci : {"g1f3", "g8f6", "f3g1", "f6g8"}) {
            earlier.push_back(position.key());
            position = test::after(position, uci);
        }
        CHECK(claims_in(position, earlier).threefold_repetition == (occurrence >= 3));
        CHECK((status_of(position, earlier) == Status::FivefoldRepetition) == (occurrence == 5));
    }
}

TEST_CASE("A double step makes a position new only if it can be taken en passant") {
    const auto key = [](const std::string& board, const char* square) {
        return test::position(board + " w - " + square).key();
    };
    CHECK(key("4k3/8/8/K2Pp2r/8/8/8/8", "e6") == key("4k3/8/8/K2Pp2r/8/8/8/8", "-"));
    CHECK(key("4k3/8/8/K2Pp3/8/8/8/8", "e6") != key("4k3/8/8/K2Pp3/8/8/8/8", "-"));
}

TEST_CASE("Play goes on while any mate is possible") {
    CHECK(status_of(test::position("4kb2/8/8/8/8/8/8/4K1N1 w - - 0 1")) == Status::Ongoing);
    CHECK(status_of(test::position("4kb2/8/8/8/8/8/8/4KB2 w - - 0 1")) == Status::Ongoing);
    CHECK(status_of(test::position("4kb2/8/8/8/8/8/8/2B1K3 w - - 0 1")) ==
          Status::InsufficientMaterial);
    CHECK(status_of(test::position("4k3/8/8/8/8/8/8/4K1N1 w - - 0 1")) ==
          Status::InsufficientMaterial);
}

TEST_CASE("A king with no move and no check is stalemated") {
    CHECK(status_of(test::position("7k/5Q2/8/8/8/8/8/K7 b - - 0 1")) == Status::Stalemate);
}
