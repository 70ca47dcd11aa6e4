#include "cli/uci_session.hpp"

#include <fmt/format.h>

#include <sstream>

#include "cli/bench_command.hpp"
#include "cli/outcome_chances.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"

using namespace ferz;

namespace {

std::string uci_answers(const std::string& lines) {
    std::istringstream input(lines);
    std::ostringstream output;
    UciSession(output, test::executor()).run(input);
    return output.str();
}

bool mentions(const std::string& output, std::string_view text) {
    UNSCOPED_INFO(output);
    return output.find(text) != std::string::npos;
}

std::string best_move_in(const std::string& output) {
    return output.substr(output.rfind("bestmove ") + 9, 4);
}

}  // namespace

TEST_CASE("The engine offers the UCI options that scripts rely on") {
    const std::string output = uci_answers("uci\n");
    for (const std::string name :
         {"Hash", "Threads", "MultiPV", "Ponder", "Move Overhead", "UCI_LimitStrength", "UCI_Elo",
          "UCI_Chess960", "Seed", "Variety"}) {
        CHECK(mentions(output, "option name " + name + " type"));
    }
    CHECK(output.ends_with("uciok\n"));
}

TEST_CASE("A client gets the mate in one, with its score") {
    const std::string output =
        uci_answers("position startpos moves f2f3 e7e5 g2g4\r\ngo depth 4\r\n");
    CHECK(mentions(output, "score mate 1"));
    CHECK(best_move_in(output) == "d8h4");
}

TEST_CASE("The chances of a win, a draw and a loss are shown only on request") {
    const std::string mate = "position startpos moves f2f3 e7e5 g2g4\ngo depth 4\n";
    CHECK_FALSE(mentions(uci_answers(mate), " wdl "));
    CHECK(mentions(uci_answers("setoption name UCI_ShowWDL value true\n" + mate),
                   "score mate 1 wdl 1000 0 0 nodes"));

    const OutcomeChances level = outcome_chances(0, 32);
    CHECK(level.win == level.loss);
    CHECK(outcome_chances(0, 5).draw > level.draw);
    CHECK(outcome_chances(150, 20).win == outcome_chances(-150, 20).loss);
}

TEST_CASE("A finished game gets the null move") {
    CHECK(best_move_in(uci_answers(
              "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo movetime 10\n")) == "0000");
}

TEST_CASE("A malformed line gets a message, and the position stays") {
    const std::string line =
        GENERATE("nonsense", "setoption", "setoption name Hash value 0",
                 "setoption name Hash value 99999999999999999999",
                 "setoption name Threads value many", "setoption name Ponder value maybe",
                 "go depth", "go wtime x", "go perft 999", "\xFF\x01%s{}");
    const std::string output =
        uci_answers("position startpos moves f2f3 e7e5 g2g4\n" + line + "\ngo depth 2\n");
    CHECK(mentions(output, "info string"));
    CHECK(best_move_in(output) == "d8h4");
}

TEST_CASE("After a refused position there is no move until another is accepted") {
    const std::string refused = GENERATE("position", "position fen 8/8 w",
                                         "position startpos moves e2e5", "position startpos e2e4");
    const std::string mate_in_one = "position startpos moves f2f3 e7e5 g2g4\n";
    const std::string output = uci_answers(mate_in_one + refused + "\ngo depth 2\n");
    CHECK(mentions(output, "info string position: "));
    CHECK(output.ends_with("bestmove 0000\n"));
    CHECK(uci_answers(refused + "\ngo infinite\nisready\nstop\n")
              .ends_with("readyok\nbestmove 0000\n"));
    CHECK_FALSE(mentions(uci_answers(refused + "\ngo perft 1\n"), "e2e4: 1"));
    CHECK(best_move_in(uci_answers(refused + '\n' + mate_in_one + "go depth 2\n")) == "d8h4");
}

TEST_CASE("A limited engine keeps to the moves that it is told to search") {
    const std::string limited =
        "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value " +
        std::to_string(GENERATE(200, 800, 2000)) + '\n';
    CHECK(best_move_in(uci_answers(limited + "go depth 1 searchmoves a2a3\n")) == "a2a3");
    CHECK(best_move_in(
              uci_answers(
                  limited +
                  "position startpos moves f2f3 e7e5 g2g4\ngo depth 1 searchmoves a7a6 a7a5\n"))
              .starts_with("a7"));
}

TEST_CASE("An endless or pondering search moves only when told to") {
    for (const std::string go :
         {"go infinite depth 1\nisready\nstop\n", "go ponder depth 1\nisready\nponderhit\n"}) {
        const std::string output = uci_answers(go);
        REQUIRE(mentions(output, "bestmove"));
        CHECK(output.find("readyok") < output.find("bestmove"));
    }
}

TEST_CASE("MultiPV gives that many lines") {
    const std::string output = uci_answers("setoption name multipv value 3\ngo depth 3\n");
    CHECK(mentions(output, "multipv 3"));
    CHECK_FALSE(mentions(output, "multipv 4"));
}

TEST_CASE("Castling is written king to rook in Chess960 only") {
    const std::string position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo perft 1\n";
    CHECK(mentions(uci_answers(position), "e1g1: 1"));
    CHECK(mentions(uci_answers("setoption name UCI_Chess960 value true\n" + position), "e1h1: 1"));
}

TEST_CASE("A limited engine repeats its move for a seed, and varies it between seeds") {
    const auto move_for = [](int seed) {
        return best_move_in(
            uci_answers("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value "
                        "900\nsetoption name Seed value " +
                        std::to_string(seed) + "\ngo depth 1\n"));
    };
    bool varied = false;
    for (int seed = 1; seed <= 20; ++seed) {
        REQUIRE(move_for(seed) == move_for(seed));
        varied = varied || move_for(seed) != move_for(1);
    }
    CHECK(varied);
}

TEST_CASE("A limited engine knows a game's speed by its first clock, until a new game") {
    const auto moves_after = [](const std::string& earlier, const std::string& clock) {
        std::string moves;
        for (int seed = 1; seed <= 30; ++seed) {
            const std::string output = uci_answers(fmt::format(
                "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 900\n"
                "setoption name Seed value {}\n{}"
                "position startpos moves e2e4 e7e5 d2d3 d7d6 a2a3 a7a6\ngo wtime {}\n",
                seed, earlier, clock));
            moves += best_move_in(output.substr(output.rfind("bestmove")));
        }
        return moves;
    };
    const std::string slow = moves_after("", "1800000");
    const std::string fast = moves_after("", "180000");
    CHECK(slow != fast);
    CHECK(moves_after("go wtime 1800000\n", "180000") == slow);
    CHECK(moves_after("go wtime 1800000\nucinewgame\n", "180000") == fast);
}

TEST_CASE("A character plays its own opening, and an unknown one is refused with the choices") {
    const std::string limited =
        "setoption name UCI_LimitStrength value true\nsetoption name Variety value false\n"
        "setoption name Character value Rooster\nposition startpos moves e2e4 e7e5\n";
    CHECK(mentions(uci_answers("uci\n"), "Character type combo default None var None var mouse"));
    CHECK(best_move_in(uci_answers(limited + "go depth 1\n")) == "d1h5");
    CHECK(best_move_in(uci_answers(limited +
                                   "setoption name Character value None\ngo depth 1\n")) == "g1f3");
    const std::string refused =
        uci_answers(limited + "setoption name Character value dragon\ngo depth 1\n");
    CHECK(mentions(refused, "raven, firebird, not \"dragon\""));
    CHECK(best_move_in(refused) == "d1h5");
}

TEST_CASE("A limited engine on the clock tells how long a person would take, before its move") {
    const std::string limited = "setoption name UCI_LimitStrength value true\n";
    const std::string timed = uci_answers(limited + "go wtime 180000 btime 180000\n");
    REQUIRE(timed.starts_with("info string pause "));
    CHECK(std::stoi(timed.substr(timed.find_first_of("0123456789"))) >= 250);
    CHECK_FALSE(mentions(uci_answers(limited + "go movetime 100\n"), "pause"));
}

TEST_CASE("The bench visits the same nodes on every vector path", "[long]") {
    const std::uint64_t signature = bench(7, {.kernels = scalar_kernels()}).nodes;
    for (const Kernels& kernels : available_kernels()) {
        CHECK(bench(7, {.kernels = kernels}).nodes == signature);
    }
}

TEST_CASE("Bishop and knight against a king is a mate in so many moves") {
    CHECK(mentions(uci_answers("position fen 1k6/3B4/1K6/2N5/8/8/8/8 w - - 0 1\ngo nodes 1\n"),
                   "score mate 2 "));
}

TEST_CASE("A Syzygy folder that holds no tables is named, spaces and all") {
    CHECK(mentions(uci_answers("setoption name SyzygyPath value /no  such \r\n"),
                   "no Syzygy tables in \"/no  such\""));
    CHECK(uci_answers("setoption name SyzygyPath value <empty>\n").empty());
}
