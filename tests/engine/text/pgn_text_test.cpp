#include "text/pgn_text.hpp"

#include "notation/pgn_reader.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

std::string complaint_about(std::string_view pgn, LanguageId language = LanguageId::English) {
    const PgnResult game = read_first_game(pgn);
    REQUIRE_FALSE(game);
    return describe(game.error(), Language(language));
}

TEST_CASE("A bad game is explained with its number, line, token and cause") {
    CHECK(complaint_about("1. e4 e5\n2. Nd4") ==
          "Game 1, line 2, “Nd4”: White has no knight that could make this move.");
    CHECK(complaint_about("1. e4 e5\n2. Кd4", LanguageId::Russian) ==
          "Партия 1, строка 2, «Кd4»: У белых нет коня для такого хода.");
    CHECK(
        complaint_about("1. Nf3 a6 2. d4 a5 3. Nd2").ends_with("Write one of these: Nbd2, Nfd2."));
    CHECK(complaint_about("1. e4 e5 2. Kf3")
              .ends_with("Write Nf3 for the knight, or Крf3 for the king."));
    CHECK(complaint_about("1. e4 e5 2. Ke2 a6 3. O-O").ends_with("has been lost."));
    CHECK(complaint_about("[Variant \"{} Horde\"] *").find("variant {} Horde is") !=
          std::string::npos);
}

TEST_CASE("An illegal move in a file gets the rules' own reason") {
    const std::string complaint = complaint_about("1. d4 e6 2. Nc3 Bb4 3. Ne4");
    CHECK(complaint.find("bishop on b4") != std::string::npos);
}

}  // namespace
}  // namespace ferz
