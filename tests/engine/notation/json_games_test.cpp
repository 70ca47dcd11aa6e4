#include "notation/pgn_limits.hpp"
#include "pgn_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

const std::string chess_com_game =
    R"({"pgn": "[White \"Мира {\\\"}\"]\n\n1. e4 {[%clk 0:09:59.4]} e5 1-0\n", "white": {"a": []}})";

TEST_CASE("A Lichess game in JSON has its players, date, clocks and analysis") {
    CHECK(test::rewritten(R"({"id":"abcd1234","rated":true,"variant":"standard","speed":"blitz",
        "createdAt":1770000005000,"status":"outoftime","winner":"black",
        "players":{"white":{"user":{"name":"mira"},"rating":1100.0,"ratingDiff":-6},
                   "black":{"aiLevel":3}},
        "opening":{"eco":"A00","name":"Barnes Opening"},"clock":{"initial":"300","increment":2},
        "moves":"f3 e5 g4","clocks":[30003,30003,29867,100],
        "analysis":[{"eval":-70},{"eval":-65},{"mate":-1,"variation":"Nc3 Nc6",
                    "judgment":{"name":"Blunder","comment":"Nc3 was best."}}]})") ==
          R"([Event "Rated blitz game"]
[Site "https://lichess.org/abcd1234"]
[Date "2026.02.02"]
[Round "?"]
[White "mira"]
[Black "lichess AI level 3"]
[Result "0-1"]
[GameId "abcd1234"]
[UTCDate "2026.02.02"]
[UTCTime "02:40:05"]
[WhiteElo "1100"]
[WhiteRatingDiff "-6"]
[Variant "Standard"]
[TimeControl "300+2"]
[ECO "A00"]
[Opening "Barnes Opening"]
[Termination "Time forfeit"]

1. f3 {[%clk 0:05:00] [%eval -0.70]} 1... e5 {[%clk 0:05:00] [%eval -0.65]}
2. g4 $4 {[%clk 0:04:59] [%eval #-1] Nc3 was best.} (2. Nc3 Nc6) 0-1

)");
}

TEST_CASE("A Lichess game with no winner is a draw only if it was finished") {
    CHECK(test::movetext(R"({"status":"stalemate","moves":"e4"} {"status":"started","moves":"d4"}
                            {"status":"aborted","moves":""})") == "1. e4 1/2-1/2 | 1. d4 * | *");
}

TEST_CASE("A Lichess game that has been through a table keeps its date, result and variant") {
    CHECK(test::rewritten(R"({"createdAt":1770000005,"variant":" STANDARD","status":"OutOfTime",
                              "winner":"White","moves":"e4"})") ==
          test::rewritten(R"({"createdAt":1770000005000,"variant":"standard","status":"outoftime",
                              "winner":"white","moves":"e4"})"));
    CHECK(test::movetext(R"({"status":"noStart","moves":"e4"})") == "1. e4 *");
}

TEST_CASE("A game in JSON may begin from any position, and other variants are refused by name") {
    CHECK(test::movetext(R"({"variant":"chess960","moves":"O-O",
        "initialFen":"1rk4r/p7/8/8/8/8/P7/1RK4R b KQkq - 0 9"})") == "9... O-O *");
    CHECK(test::first_error(R"({"variant":"atomic","moves":"e4"})").token == "atomic");
    CHECK(test::first_error(R"({"games":[{"rules":"bughouse"}]})").token == "bughouse");
}

TEST_CASE("Chess.com's games are the same however their JSON is laid out and saved") {
    const std::string& game = chess_com_game;
    const std::string expected = test::repeated(
        test::rewritten("[White \"Мира {\\\"}\"] 1. e4 {[%clk 0:09:59.4]} e5 1-0"), 2);
    const std::string month = "{\n  \"games\" : [\n" + game + ",\n" + game + "]\n}\n";
    const std::vector<std::string> texts{month, "[" + game + "," + game + "]", game + "\r\n" + game,
                                         R"({"count":2,"games":[)" + game + ',' + game + "]}",
                                         *test::encoded(month, "UTF-16")};
    for (const std::string& text : texts) {
        CHECK(test::rewritten(text) == expected);
    }
}

TEST_CASE("A bad line of JSON is named, and the games after it are read") {
    const std::vector<PgnResult> games = test::read_all(
        chess_com_game + "\n{\"moves\":\"e4 e\n{\"clock\":{\n{\"moves\":\"e4 Nd4\"}\n{\"id\":1}\n" +
        R"({"moves":")" + std::string(pgn_limits::json_bytes, ' ') + "\"}\n" + chess_com_game);
    REQUIRE(games.size() == 7);
    long line = 2;
    for (const PgnCause cause : {PgnCause::BadJson, PgnCause::BadJson, PgnCause::BadMove,
                                 PgnCause::JsonWithoutGame, PgnCause::BadJson}) {
        REQUIRE_FALSE(games[line - 1]);
        CHECK(games[line - 1].error().cause == cause);
        CHECK(games[line - 1].error().line == line);
        ++line;
    }
    CHECK(games.back());
    CHECK(test::first_error(R"({"games":[]})").cause == PgnCause::NoGames);
}

TEST_CASE("A comment that opens with a quotation is no JSON") {
    CHECK(test::movetext(R"({"Immortal": Anderssen} 1. e4 *)") ==
          R"({"Immortal": Anderssen} 1. e4 *)");
}

}  // namespace
}  // namespace ferz
