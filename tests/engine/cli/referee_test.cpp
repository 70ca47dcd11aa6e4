#include <sstream>

#include <iostream>
#include "cli/explain_command.hpp"
#include "cli/puzzles_command.hpp"
#include "cli/referee_command.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

std::vector<std::string> referee_answers(const std::string& lines,
                                         Variant variant = Variant::Standard) {
    std::istringstream input(lines);
    std::stringstream output;
    REQUIRE(run_referee(input, output, variant, Language()) == 0);
    std::vector<std::string> answers;
    for (std::string answer; std::getline(output, answer);) {
        answers.push_back(answer);
    }
    return answers;
}

TEST_CASE("The referee describes the position before the first illegal move") {
    CHECK(referee_answers("7k/8/8/8/8/8/P7/K7 w - - 0 1 moves a2a3 h8h6 h8h7\r\n").at(0) ==
          R"({"fen":"7k/8/8/8/8/P7/8/K7 b - - 0 1","legal":["h8g7","h8g8","h8h7"],)"
          R"("status":"ongoing","claims":[],"refused":{"move":"h8h6","reason":"wrong-shape"}})");
}

TEST_CASE("The referee answers every line, and reads on after a bad one") {
    const auto answers =
        referee_answers("8/8 w - -\n\nstartpos moves \"\xFF\nstartpos moves e2e4 e7e5 e1g1");
    REQUIRE(answers.size() == 4);
    CHECK_THAT(answers[0], StartsWith(R"({"error":"Error in FEN field 1)"));
    CHECK_THAT(answers[1], StartsWith(R"({"error":)"));
    CHECK_THAT(answers[2], ContainsSubstring(R"({"move":"\"�","reason":"unreadable"})"));
    CHECK_THAT(answers[3], ContainsSubstring("castling-path-blocked"));
}

TEST_CASE("A referee's answer does not depend on the lines before it") {
    const std::vector<std::string> lines{"startpos",
                                         "startpos moves e2e4",
                                         "startpos moves e2e4 e7e5",
                                         "bad",
                                         "startpos moves e2e4 e7e5 g1f3",
                                         "startpos moves e2e4 e7e5 g1f3q",
                                         "startpos moves e2e4 e7e5 g1f3 b8c6 a1a5",
                                         "startpos moves e2e4 e7e5 g1f3 b8c6",
                                         "startpos moves e2e4"};
    std::string all;
    std::vector<std::string> one_by_one;
    for (const std::string& line : lines) {
        all += line + '\n';
        one_by_one.push_back(referee_answers(line).at(0));
    }
    CHECK(referee_answers(all) == one_by_one);
}

TEST_CASE("The referee lets a line go on past a draw") {
    std::string line = "startpos moves";
    for (int repeat = 0; repeat < 4; ++repeat) {
        line += " g1f3 g8f6 f3g1 f6g8";
    }
    const auto answers = referee_answers(line + '\n' + line + " e2e4");
    CHECK_THAT(
        answers.at(0),
        ContainsSubstring(R"("status":"fivefold-repetition","claims":["threefold-repetition"])"));
    CHECK_THAT(answers.at(1), ContainsSubstring(R"("status":"ongoing","claims":[]})"));
}

TEST_CASE("The referee takes castling only as its list of legal moves spells it") {
    const std::string onto_rook = "4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1h1";
    CHECK_THAT(referee_answers(onto_rook).at(0), ContainsSubstring("own-piece-on-target"));
    CHECK_THAT(referee_answers(onto_rook, Variant::Chess960).at(0), ContainsSubstring("/5RK1 b"));
}

TEST_CASE("A command that cannot print says so, and fails") {
    std::istringstream input("startpos");
    std::ostream nowhere(nullptr);
    std::ostringstream errors;
    std::streambuf* const usual = std::cerr.rdbuf(errors.rdbuf());
    const int referee = run_referee(input, nowhere, Variant::Standard, Language());
    const int puzzles = run_puzzles(Language(), nowhere);
    const int explain = run_explain({"-"}, Language(), input, nowhere, errors);
    std::cerr.rdbuf(usual);
    CHECK(std::array{referee, puzzles, explain} == std::array{1, 1, 1});
    CHECK(std::ranges::count(errors.str(), '\n') == 3);
    CHECK_THAT(errors.str(), ContainsSubstring("Cannot write the output"));
}

}  // namespace
}  // namespace ferz
