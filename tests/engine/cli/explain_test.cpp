#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "cli/explain_command.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

struct Explained {
    int status = 0;
    std::vector<nlohmann::json> answers{};
    std::string errors{};
};

Explained explained(const std::string& question, const std::string& lines = {}) {
    std::istringstream input(lines);
    std::stringstream output;
    std::ostringstream errors;
    Explained result{run_explain({question, 1200, true}, Language(), input, output, errors)};
    for (std::string line; std::getline(output, line);) {
        result.answers.push_back(nlohmann::json::parse(line));
    }
    result.errors = errors.str();
    return result;
}

TEST_CASE("explain gives the standing for White, the threat, both plans and three hints") {
    const nlohmann::json answer =
        explained("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3")
            .answers.at(0);
    CHECK(answer["threats"][0]["move"] == "h5f7");
    CHECK((answer["plans"][0]["side"] == "black" && answer["plans"][1]["side"] == "white"));
    CHECK(answer["plans"][0]["moves"][0] == answer["best"]);
    CHECK(answer["hints"].size() == 3);
    CHECK_FALSE(answer["standing"].contains("exact"));
}

TEST_CASE("explain gives a table's result for the side to move") {
    const nlohmann::json standing =
        explained("8/8/8/4k3/8/8/8/3QK3 b - - 0 1").answers.at(0)["standing"];
    CHECK(standing["exact"] == "loss");
    CHECK(standing["score"] > 0);
}

TEST_CASE("explain judges a move that follows the position, in either spelling") {
    const nlohmann::json move =
        explained(std::string("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1 ") + GENERATE("g1g6", "Qg6"))
            .answers.at(0)["move"];
    CHECK((move["move"] == "g1g6" && move["verdict"] == "blunder"));
    CHECK_THAT(move["text"].get<std::string>(), ContainsSubstring("talemate"));
}

TEST_CASE("explain answers each line of its input, and names the line that it cannot read") {
    const Explained result =
        explained("-", "7k/8/5KQ1/8/8/8/8/8 b - - 0 1\r\n\xFF nonsense\nstartpos e2e5\n");
    REQUIRE(result.answers.size() == 3);
    CHECK(result.answers[0]["best"].is_null());
    CHECK((result.answers[1].contains("error") && result.answers[2].contains("error")));
    CHECK_THAT(result.errors, ContainsSubstring("-:2:"));
    CHECK(result.status == 1);
}

}  // namespace
}  // namespace ferz
