#include "games/rated_games.hpp"

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;

TEST_CASE("A table of games is read by its header, whatever the order and the line ends") {
    const test::ScratchFolder folder;
    folder.write("games.tsv",
                 "\uFEFFresult\tnote\tid\tblack_elo\twhite_elo\tmoves\r\n\r\n"
                 "0-1\tsome words\tclub-22\t1261\t1322\tf2f3 e7e5\r\n\r\n");
    const std::vector<HumanGame> games = read_rated_games(folder / "games.tsv").value();
    REQUIRE(games.size() == 1);
    CHECK(games[0].split == Split::Tuning);
    CHECK(games[0].ratings == std::array{1322, 1261});
    CHECK(games[0].white_half_points == 0);
    CHECK(games[0].moves.size() == 2);
}

TEST_CASE("Clocks are read where a game has them, and must fit its moves") {
    const test::ScratchFolder folder;
    const auto read = [&](const std::string& cells) {
        folder.write("games.tsv",
                     "id\twhite_elo\tblack_elo\tresult\tmoves\ttime_control\tclocks\n"
                     "a-1\t1300\t1261\t0-1\te2e4 e7e5\t" +
                         cells);
        return read_rated_games(folder / "games.tsv");
    };
    const HumanGame timed = read("180+2\t180 177").value().front();
    CHECK(timed.clocks == std::vector{180, 177});
    CHECK(timed.time_control.value().base == 180);
    CHECK(timed.time_control.value().increment == 2);
    CHECK(read("rapid\t").value().front().time_control.value().base == 600);
    CHECK_FALSE(read("?\t").value().front().time_control);
    CHECK(read("blitz\t").value().front().clocks.empty());
    for (const char* clocks : {"180", "180 17x", "180 177.5", "180 -1"}) {
        CHECK(read(std::string("180+2\t") + clocks).error().ends_with("seconds for each move"));
    }
    CHECK(read("blitz\t180 177").error().ends_with(":2: clocks need a time_control such as 180+2"));
}

TEST_CASE("A bad cell is named with its line, and never shifts the others") {
    const test::ScratchFolder folder;
    const auto error_of = [&](const std::string& row) {
        folder.write("games.tsv",
                     "id\twhite_elo\tblack_elo\ttime_control\tresult\tmoves\n\n" + row);
        const auto games = read_rated_games(folder / "games.tsv");
        return games ? "" : games.error().substr(folder.path().size());
    };
    CHECK(error_of("a-1\t\t1261\t300+10\t0-1\te2e4") ==
          "/games.tsv:3: white_elo has no whole number: \"\"");
    CHECK(error_of("a-1\t1300\t1261\t300+10\t*\te2e4") == "/games.tsv:3: unknown result \"*\"");
    CHECK(error_of("a-1\t1300\t1261\t300+10\t0-1\te2e5") == "/games.tsv:3: illegal move e2e5");
}
