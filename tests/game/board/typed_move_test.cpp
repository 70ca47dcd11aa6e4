#include "board/typed_move.hpp"

#include "board/typed_letters.hpp"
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

TEST_CASE("German and Spanish players type their own letters, and the English ones that are free") {
    const std::string_view fen = "7k/4P3/8/8/3p4/2P2P2/8/R2QKB1N w - - 0 1";
    const auto meant = [&](PieceLetters letters, std::u32string_view text) {
        TypedMove move = typed(text);
        move.understand(letters);
        return meaning(move, fen);
    };
    using Cases = std::vector<std::pair<std::u32string_view, std::string>>;
    for (const auto& [text, move] : Cases{{U"Sg3", "h1g3"},
                                          {U"sg3", "h1g3"},
                                          {U"Ng3", "h1g3"},
                                          {U"Lc4", "f1c4"},
                                          {U"Dxd4", "d1d4"},
                                          {U"dxd4", "d1d4"},
                                          {U"Rc1", "a1c1"},
                                          {U"a1c1", "a1c1"},
                                          {U"Kd2", "e1d2"},
                                          {U"e8D", "e7e8q"},
                                          {U"e8d", "e7e8q"},
                                          {U"e8=S", "e7e8n"},
                                          {U"Sg", "h1g3"}}) {
        CHECK(meant(PieceLetters::German, text) == move);
    }
    for (const auto& [text, move] : Cases{{U"Cg3", "h1g3"},
                                          {U"cg3", "h1g3"},
                                          {U"cxd4", "c3d4"},
                                          {U"c4", "c3c4"},
                                          {U"C4", "c3c4"},
                                          {U"Ac4", "f1c4"},
                                          {U"Rd2", "e1d2"},
                                          {U"Tc1", "a1c1"},
                                          {U"e8=C", "e7e8n"},
                                          {U"e7e8r", "e7e8r"}}) {
        CHECK(meant(PieceLetters::Spanish, text) == move);
    }
    // The Spanish king cannot get there, and the rook must not go in his place.
    CHECK(meant(PieceLetters::Spanish, U"Ra5") == to_uci(Move{}));
}

TEST_CASE("The new piece of a promotion is chosen by its letter in the player's language") {
    CHECK(promotion_typed(U'd', PieceLetters::German) == Queen);
    CHECK(promotion_typed(U'c', PieceLetters::Spanish) == Knight);
    CHECK(promotion_typed(U'с', PieceLetters::English) == Bishop);
    CHECK(promotion_typed(U'Q', PieceLetters::German) == Queen);
    CHECK(promotion_typed(U'k', PieceLetters::German) == NoPieceType);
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
