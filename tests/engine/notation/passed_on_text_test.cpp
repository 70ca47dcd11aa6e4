#include "notation/loose_fen.hpp"
#include "pgn_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using test::first_error;
using test::movetext;

std::string start_fen_of(const std::string& text) {
    return to_fen(read_first_game(text).value().tree.position(GameTree::root));
}

TEST_CASE("A position is read from a short FEN, a label, a line of EPD or a link") {
    for (const char* text : {
             "6k1/5ppp/8/8/8/8/8/R3K3 b",
             "6k1/5ppp/8/8/8/8/8/R3K3 b -",
             "FEN: 6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1",
             "fen 6k1/5ppp/8/8/8/8/8/R3K3 b - -",
             "6k1/5ppp/8/8/8/8/8/R3K3 b - - bm h6",
             "6k1/5ppp/8/8/8/8/8/R3K3 b – — 0 1",
             "6k1/5ppp/8/8/8/8/8/R3K3\u00A0b\u00A0-\u00A0–\u00A0bm\u00A0h6;",
             "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1 ;D1 8 ;D2 120",
             "6k1/5ppp/8/8/8/8/8/R3K3 b - - c0 \"not 1. e4; this\";",
             "https://lichess.org/analysis/standard/6k1/5ppp/8/8/8/8/8/R3K3_b_-_-_0_1",
             "https://lichess.org/analysis/6k1/5ppp/8/8/8/8/8/R3K3%20b%20-%20-?color=black#0",
             "lichess.org/editor/6k1/5ppp/8/8/8/8/8/R3K3_b_-_-_0_1",
             ("https://www.chess.com/"
              "analysis?tab=a&fen=6k1%2F5ppp%2F8%2F8%2F8%2F8%2F8%2FR3K3+b+-+-+0+1"),
         }) {
        INFO(text);
        CHECK(start_fen_of(text) == "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1");
        CHECK(to_fen(parse_loose_fen(text).value()) == "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1");
        CHECK(movetext(std::string(text) + "\n1... h6").ends_with("1... h6 *"));
    }
    CHECK(start_fen_of("r3k2r/8/8/8/8/8/8/R3K2R w KQkq") == "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    CHECK(movetext("https://lichess.org/analysis/pgn/1.e4_e5_2.Nf3#3") == "1. e4 e5 2. Nf3 *");
    CHECK(first_error("6k1/5ppp/8/8/8/8/8/R3K3").fen.value().field == FenField::SideToMove);
    CHECK(first_error("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 Ra8").cause == PgnCause::BadFen);
    CHECK(first_error("https://lichess.org/analysis/atomic/6k1/5ppp/8/8/8/8/8/R3K3_w").token ==
          "atomic");
}

TEST_CASE("Each line of an EPD file is a position, with its name, counters and solution") {
    const std::vector<PgnResult> games = test::read_all(
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"one\"; hmvc 3; fmvn 40;\n"
        "4r1k1/8/8/8/8/8/5PPP/6K1 b - - bm Re1#; id \"two\";\n");
    REQUIRE(games.size() == 2);
    CHECK(games[0].value().tags.get("FEN") == "6k1/5ppp/8/8/8/8/8/R3K3 w - - 3 40");
    CHECK(games[1].value().tags.get("Event") == "two");
    CHECK(games[1].value().tree.annotation(GameTree::root).comment == "bm Re1#");
}

TEST_CASE("KQkq in a Chess960 position keeps its castling, and stale rights stay dropped") {
    const std::string array = "nrbqnkrb/pppppppp/8/8/8/8/PPPPPPPP/NRBQNKRB w ";
    CHECK(start_fen_of(array + "KQkq - 0 1") == array + "GBgb - 0 1");
    CHECK(movetext("[FEN \"" + array + "KQkq - 0 1\"] 1. g3 g6 2. O-O O-O") ==
          "1. g3 g6 2. O-O O-O *");
    CHECK(start_fen_of("r4rk1/8/8/8/8/8/8/R3K2R w KQkq") == "r4rk1/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    CHECK(start_fen_of("r2k3r/8/8/8/8/8/8/R3K2R w KQkq") == "r2k3r/8/8/8/8/8/8/R3K2R w KQ - 0 1");
    CHECK(start_fen_of("r3k1r1/8/8/8/8/8/8/R3K2R w KQkq") ==
          "r3k1r1/8/8/8/8/8/8/R3K2R w KQq - 0 1");
}

TEST_CASE("A game at odds is chess, and SetUp 0 means the usual start if the moves agree") {
    const std::string odds = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1";
    CHECK(start_fen_of("[Variant \"Odds Chess\"] [FEN \"" + odds + "\"] 1. e4") == odds);
    CHECK(read_first_game("[Variant \"Odds\"] *").value().tags.get("Variant") == "From Position");
    const std::string ending = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    const std::string tags = "[SetUp \"0\"] [FEN \"" + ending + "\"] ";
    CHECK(start_fen_of(tags + "1. e4 e5") == start_fen);
    CHECK(start_fen_of(tags + "1. Ra8#") == ending);
    CHECK(start_fen_of(tags + "*") == ending);
}

TEST_CASE("A continuation in brackets is kept as a variation, and the game ends where it did") {
    CHECK(movetext("1. e4 e5 2. Qh5 {Enough.} (2... Ke7 3. Qxe5#) 1-0") ==
          "1. e4 e5 2. Qh5 {Enough.} (2. Qh5 Ke7 3. Qxe5#) 1-0");
    CHECK(movetext("1. e4 e5 (Nf3 Nc6)") == "1. e4 e5 (1... e5 2. Nf3 Nc6) *");
    CHECK(movetext("1. e4 (1... c5) 1... e5") == "1. e4 (1. e4 c5) 1... e5 *");
    CHECK(movetext("1. e4 e5 1-0 {Why?} (2. Nf3) {So.}\n1. d4 0-1 (on time)") ==
          "1. e4 e5 {Why? So.} (1... e5 2. Nf3) 1-0 | 1. d4 0-1");
    // Either side could play this move, and its number tells which does.
    const std::string both = "1. Nf3 Nc6 2. e3 e6 3. a3 ";
    CHECK(movetext(both + "(3... Ne5)") == both + "(3. a3 Ne5) *");
    CHECK(movetext(both + "(3. Ne5)") == both + "(3. Ne5) *");
    CHECK(first_error("1. e4 (1. e5) e5").token == "e5");
}

TEST_CASE("Variations are read from square brackets, as books print them") {
    const std::string standard = "1. e4 e5 2. Nf3 Nc6 (2... d6 3. d4) 3. Bb5 *";
    CHECK(movetext("1.e4 e5 2.Nf3 Nc6 [2...d6 3.d4] 3.Bb5") == standard);
    CHECK(movetext("1.e4 e5 2.Nf3 Nc6\n\n[ 2… d6 3.d4 ]\n\n3.Bb5") == standard);
    CHECK(movetext("1.e4 e5 2.Nf3 Nc6 [d6 d4] 3.Bb5") == standard);
    CHECK(movetext("1.e4 [1.d4 d5 (1...f5); 1.c4] e5 ; solid") ==
          "1. e4 (1. d4 d5 (1... f5)) (1. c4) 1... e5 {solid} *");
    CHECK(first_error("1.e4 [1.d4 d5").cause == PgnCause::UnclosedVariation);
}

TEST_CASE("A list of moves copied from a site is read without its times and scores") {
    for (const char* text : {
             "1.\ne4\ne5\n0.1s\n1.2s\n2.\nNf3\nNc6\n12s\n1m 5s\n",
             "1\ne4\n+0.2\ne5\n0.31\n2\nNf3\n−1.5\nNc6\n#-3\n",
             "1. e4 [+0.3] e5 (1.5s) 2. Nf3 [0.25] Nc6",
             "1. e4 0:05 e5 1:00:03.5 2. Nf3 +M5 Nc6 0.20/18 3,5с",
         }) {
        CHECK(movetext(text) == "1. e4 e5 2. Nf3 Nc6 *");
    }
    CHECK(movetext("1. e4 +0.3 0.5 - 0.5") == "1. e4 1/2-1/2");
}

}  // namespace
}  // namespace ferz
