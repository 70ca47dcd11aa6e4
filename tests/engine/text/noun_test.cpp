#include "text/noun.hpp"

#include "support/catch.hpp"
#include "text/coach_phrases.hpp"

namespace ferz {
namespace {

TEST_CASE("A translation picks a piece's form, and the words that agree with it") {
    const auto taken = [](LanguageId id, PieceType victim) {
        const Language language(id);
        return language.sentence(
            "The {piece} takes your {victim}.",
            {{"piece", piece_name(language, Bishop)}, {"victim", piece_name(language, victim)}});
    };
    CHECK(taken(LanguageId::English, Rook) == "The bishop takes your rook.");
    CHECK(taken(LanguageId::Russian, Rook) == "слон забирает вашу ладью.");
    CHECK(taken(LanguageId::Russian, Knight) == "слон забирает вашего коня.");
}

TEST_CASE("A language with other genders and forms needs no code of its own") {
    const Language language(LanguageId::Test);
    const auto taken = [&](PieceType piece, PieceType victim) {
        return language.sentence(
            "The {piece} takes your {victim}.",
            {{"piece", piece_name(language, piece)}, {"victim", piece_name(language, victim)}});
    };
    CHECK(taken(Knight, Rook) == "turem tua kav kapit.");
    CHECK(taken(King, Pawn) == "ponem tuo rex kap.");
    // The bishop has no translation, and so no gender.
    CHECK(taken(Queen, Bishop) == "bishop tuo dam kapit.");
    CHECK(CoachPhrases{language, White}.whose(White, {Queen, D1}).text("done") == "damem tui");
    CHECK_FALSE(language_from_code(language_code(LanguageId::Test)));
}

TEST_CASE("A name that is built round a piece has the piece's forms") {
    const CoachPhrases say{Language(LanguageId::Russian), White};
    CHECK(say.whose(Black, {Pawn, E5}).text("ins") == "чёрной пешкой e5");
    CHECK(say.whose(White, {Queen, D1}).text("gen") == "вашего ферзя");
    CHECK(say.whose(White, {Queen, D1}).text() == "ваш ферзь");
}

TEST_CASE("A verb agrees with the player or with a colour") {
    const auto wins = [](LanguageId id, Color side) {
        const CoachPhrases say{Language(id), White};
        return say.language.sentence(
            "{side} {side: you=win | other=wins} {prize}.",
            {{"side", say.side(side)}, {"prize", say.language.noun("two knights")}});
    };
    CHECK(wins(LanguageId::English, White) == "you win two knights.");
    CHECK(wins(LanguageId::English, Black) == "Black wins two knights.");
    CHECK(wins(LanguageId::Russian, White) == "вы выигрываете двух коней.");
    CHECK(wins(LanguageId::Russian, Black) == "чёрные выигрывают двух коней.");
}

TEST_CASE("A sentence with no translation is English throughout") {
    const CoachPhrases say{Language(LanguageId::Russian), White};
    const Noun rook = say.whose(White, {Rook, A1});
    CHECK(say.language.sentence("Polish {piece}.", {{"piece", rook}}) == "Polish your rook.");
    CHECK(say.language.plural_sentence("Polish {piece} {count} time.",
                                       "Polish {piece} {count} times.", 21,
                                       {{"piece", rook}}) == "Polish your rook 21 times.");
}

TEST_CASE("Braces and bars in a player's name stay as they are in a sentence") {
    CHECK(Language().sentence("{name} and {friend}", {{"name", "{friend} | a=b}"},
                                                      {"friend", 7}}) == "{friend} | a=b} and 7");
}

}  // namespace
}  // namespace ferz
