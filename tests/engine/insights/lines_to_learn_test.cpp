#include "insights/lines_to_learn.hpp"

#include "analysis/openings.hpp"
#include "notation/pgn_reader.hpp"
#include "support/catch.hpp"

using namespace ferz;

TEST_CASE("The lines to learn follow the player's games, and put the book's move for a stray one") {
    std::vector<GameTree> games;
    for (const char* moves :
         {"1. e4 c5 2. c3 h5 *", "1. e4 c5 2. Nf3 h5 3. d4 Rh6 *", "1. e4 c5 2. Nf3 a5 *",
          "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n1. e4 Ke7 *"}) {
        games.push_back(read_first_game(moves).value().tree);
    }
    const std::vector<std::vector<Move>> lines = lines_to_learn(games, Black);
    REQUIRE(lines.size() == 2);
    CHECK((lines[0].at(2) == Move(G1, F3)));
    CHECK((lines[1].at(2) == Move(C2, C3)));
    for (const std::vector<Move>& line : lines) {
        CHECK(line.size() >= 4);
        CHECK(line.size() % 2 == 0);
        Position position = Position::start();
        for (const Move move : line) {
            CHECK(book_move(position, move).value().is_sound);
            position.play(move);
        }
    }
}

TEST_CASE("A Sicilian that began as a French teaches no French") {
    const std::vector games{
        read_first_game("1. e4 e6 2. Nc3 c5 3. Nf3 Nc6 4. d4 cxd4 5. Nxd4 a6").value().tree};
    REQUIRE(opening_family(opening_at(games[0], games[0].line_end()).value().name) ==
            "Sicilian Defense");
    CHECK(lines_to_learn(games, Black).empty());
}
