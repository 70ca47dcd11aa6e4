#include "board/typed_move.hpp"

#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

namespace {

/// `keys` names the physical key of each letter, as a US layout labels it; a space for none.
TypedMove typed(std::u32string_view letters, std::string_view keys = {}) {
    TypedMove move;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        move.type(letters[index], index < keys.size() && keys[index] != ' ' ? keys[index] : '\0');
    }
    return move;
}

std::string meaning(const TypedMove& move, std::string_view fen = start_fen) {
    return to_uci(move.read(test::position(fen)).move.value_or(Move{}));
}

}  // namespace

TEST_CASE("A move is typed in English letters, Russian letters or coordinates") {
    for (const auto* text : {U"Nf3", U"g1f3", U"Кf3", U"Nf"}) {
        CHECK(meaning(typed(text)) == "g1f3");
    }
}

TEST_CASE("On a Russian layout a file is taken from the physical key") {
    CHECK(meaning(typed(U"а4", "f")) == "f2f4");
    CHECK(meaning(typed(U"ф4", "a")) == "a2a4");
    CHECK(meaning(typed(U"у4", "e")) == "e2e4");
    CHECK(meaning(typed(U"е4", "t")) == "e2e4");
    CHECK(meaning(typed(U"Ка3", "rf")) == "g1f3");
    CHECK(meaning(typed(U"кс3", "rc")) == "b1c3");
    CHECK(meaning(typed(U"п1а3", "g f")) == "g1f3");
}

TEST_CASE("Cyrillic К is the knight, Latin K and Кр the king, though р is on the H key") {
    const std::string_view both_reach_f3 = "4k3/8/8/8/8/8/4K2P/6N1 w - - 0 1";
    CHECK(meaning(typed(U"Кf3"), both_reach_f3) == "g1f3");
    CHECK(meaning(typed(U"Kf3"), both_reach_f3) == "e2f3");
    CHECK(meaning(typed(U"Кра3", "rhf"), both_reach_f3) == "e2f3");
    CHECK(meaning(typed(U"Кр3", "rh"), both_reach_f3) == "g1h3");
}

TEST_CASE("Castling and promotion are typed on a Russian layout") {
    const std::string_view quiet = "6k1/P7/8/8/8/8/8/4K2R w K - 0 1";
    CHECK(meaning(typed(U"щ-щ", "o o"), quiet) == "e1g1");
    CHECK(meaning(typed(U"0-0"), quiet) == "e1g1");
    CHECK(meaning(typed(U"ф8Ф", "a a"), quiet) == "a7a8q");
    CHECK(meaning(typed(U"ф8л", "a k"), quiet) == "a7a8r");
}

TEST_CASE("A whole move that is unlawful is explained, never completed into another") {
    const TypedReading reading =
        typed(U"O-O").read(test::position("4k3/8/8/8/8/8/8/R3KB1R w KQ - 0 1"));
    CHECK_FALSE(reading.move);
    CHECK(reading.attempt().value().from == E1);
}

TEST_CASE("Tab goes round the moves that begin so, and Backspace takes a whole letter") {
    TypedMove move = typed(U"КФ");
    move.erase_last();
    std::vector<std::string> seen;
    for (int press = 0; press < 5; ++press) {
        move.complete(Position::start(), PieceLetters::Figurines);
        seen.push_back(meaning(move));
    }
    CHECK(seen.front() == seen.back());
    seen.pop_back();
    std::sort(seen.begin(), seen.end());
    CHECK(seen == std::vector<std::string>{"b1a3", "b1c3", "g1f3", "g1h3"});
}
