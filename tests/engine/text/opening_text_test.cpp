#include "text/opening_text.hpp"

#include <sstream>

#include "assets/assets.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

std::string name_after(LanguageId language, const std::string& moves) {
    GameTree game;
    NodeId node = GameTree::root;
    std::istringstream words(moves);
    for (std::string word; words >> word;) {
        node = game.add(node, test::move(game.position(node), word));
    }
    const auto opening = opening_at(game, node);
    return opening ? opening_name(Language(language), *opening) : "";
}

TEST_CASE("An opening keeps its name through a transposition and after the book ends") {
    CHECK(name_after(LanguageId::English, "").empty());
    CHECK(name_after(LanguageId::English, "e2e4 e7e5 g1f3 b8c6 f1b5") == "Ruy Lopez");
    CHECK(name_after(LanguageId::English, "g1f3 b8c6 e2e4 e7e5 f1b5") == "Ruy Lopez");
    CHECK(name_after(LanguageId::English, "e2e4 e7e5 g1f3 b8c6 f1b5 h7h5 a2a3") == "Ruy Lopez");
}

TEST_CASE("A Russian opening name has no English in it") {
    CHECK(name_after(LanguageId::Russian, "e2e4 e7e5 g1f3 b8c6 f1b5 g8f6") ==
          "Испанская партия: берлинская защита");
    CHECK(name_after(LanguageId::Russian, "e2e4 e7e5 g1f3 b8c6 f1b5 g7g5") == "Испанская партия");
}

TEST_CASE("Every position in the table of openings is found") {
    std::istringstream table{std::string(asset("openings/names.tsv"))};
    int lines = 0;
    for (std::string line; std::getline(table, line); ++lines) {
        const std::string fen = line.substr(0, line.find('\t')) + " - 0 1";
        const Opening opening = opening_of(test::position(fen)).value_or(Opening{});
        REQUIRE(line.substr(line.find('\t')) == fmt::format("\t{}\t{}", opening.eco, opening.name));
    }
    CHECK(lines > 3000);
}

}  // namespace
}  // namespace ferz
