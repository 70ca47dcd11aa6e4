#include "notation/reading_options.hpp"
#include "pgn_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using test::first_error;
using test::movetext;

std::string moves_with_letters(const std::string& text, const std::string& letters) {
    std::istringstream stream(text);
    const PgnResult game = PgnReader(stream, {.letters = letters}).next().value();
    return game ? movetext(to_pgn(*game)) : "refused at " + game.error().token;
}

TEST_CASE("A game reads the same in the piece letters of every language, named or not") {
    const std::string english =
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Re1 d6 6. Qe2 O-O 7. Kh1 a5 (7... Bg4) "
        "8. b4 axb4 9. a3 b3 10. Nc3 b2 11. h3 bxa1=N *";
    for (const LetterSet& set : letter_sets()) {
        std::string text;
        for (const char& c : english) {
            const std::size_t piece = std::string_view("NBRQK").find(c);
            text += piece == std::string_view::npos ? std::string_view(&c, 1) : set.letters[piece];
        }
        INFO(text);
        CHECK(movetext(text) == english);
        CHECK(moves_with_letters(text, std::string(set.code)) == english);
    }
    CHECK(movetext("1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. De2") ==
          "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Qe2 *");
    CHECK(movetext("Erste Partie\n1. Sf3 d5 *\n\nZweite: 1. Sc3") == "1. Nf3 d5 * | 1. Nc3 *");
}

TEST_CASE("Letters that give two lawful games are refused, until the user names the language") {
    const std::string dutch = "1. e4 e5 2. Pf3 Pc6 3. d4 exd4 *";
    const PgnError error = first_error(dutch);
    CHECK(error.cause == PgnCause::AmbiguousLetters);
    CHECK(error.token == "Pf3");
    CHECK(error.languages == std::vector<std::string>{"en", "nl"});
    CHECK(moves_with_letters(dutch, "nl") == "1. e4 e5 2. Nf3 Nc6 3. d4 exd4 *");
    CHECK(moves_with_letters(dutch, "en") == "1. e4 e5 2. f3 c6 3. d4 exd4 *");

    CHECK(first_error("1. e4 e5 2. Hf3").languages == std::vector<std::string>{"hu", "pl"});
    CHECK(first_error("1. e4 e5 2. Ce2").languages == std::vector<std::string>{"ru", "fr"});
    CHECK(movetext("1. Pe4 Pe5") == "1. e4 e5 *");
    CHECK(moves_with_letters("1. e4 e5 2. Ke2", "ru") == "1. e4 e5 2. Ne2 *");
    CHECK(moves_with_letters("1. e4 e5 2. Nf3", "de") == "refused at Nf3");
}

TEST_CASE("Standard letters are English, even where another language could read them") {
    const std::string rook_or_king = "[FEN \"7k/8/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Rd1 *";
    CHECK(movetext(rook_or_king) == "1. Rd1 *");
    CHECK(moves_with_letters(rook_or_king, "fr") == "1. Kd1 *");

    const PgnError slip = first_error("1. e4 e5 2. Re2");
    CHECK(slip.cause == PgnCause::BadMove);
    CHECK(slip.languages == std::vector<std::string>{"fr", "fi"});
}

TEST_CASE("A slip in a German game is named, and not the first German letter") {
    CHECK(first_error("1. e4 e5 2. Sf3 Sc6 3. Lc4 Ta3").token == "Ta3");
}

}  // namespace
}  // namespace ferz
