#include "text/opening_text.hpp"

#include <sstream>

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

TEST_CASE("A name from a stored game is translated as far as it is known") {
    const Language russian(LanguageId::Russian);
    CHECK(opening_name(russian, {"", "Sicilian Defense: Najdorf Variation, English Attack"}) ==
          "Сицилианская защита: вариант Найдорфа, английская атака");
    CHECK(opening_name(russian, {"", "Sicilian Defense: Najdorf Variation, Freak Attack"}) ==
          "Сицилианская защита: вариант Найдорфа");
    CHECK(opening_name(russian, {"", "Sicilian Defense: "}) == "Сицилианская защита");
    // A name that reads as the English does is known too.
    CHECK(opening_name(Language(LanguageId::German), {"", "Italian Game: Giuoco Pianissimo"})
              .ends_with(": Giuoco Pianissimo"));
    CHECK(opening_name(russian, {"", "Мой дебют"}) == "Мой дебют");
}

TEST_CASE("A common opening has an idea for each side, and a rare one claims nothing") {
    const Opening dragon{"B70", "Sicilian Defense: Dragon Variation"};
    CHECK(opening_idea(Language(), dragon, White).starts_with("White "));
    CHECK(opening_idea(Language(LanguageId::Russian), dragon, Black).starts_with("Чёрные "));
    CHECK(opening_idea(Language(LanguageId::Russian), {"A00", "Amar Opening"}, White).empty());
}

}  // namespace
}  // namespace ferz
