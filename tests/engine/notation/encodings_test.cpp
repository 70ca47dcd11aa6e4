#include "notation/game_stream.hpp"
#include "pgn_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using test::movetext;
using test::repeated;

struct NamesRead {
    std::string players;
    std::string encoding;
    bool guessed;
};

NamesRead players_in(const char* encoding, const std::string& white, const std::string& black,
                     const ReadingOptions& options = {}) {
    const std::string text = "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n\n1. e4 *";
    GameStream games = GameStream::open_text(*test::encoded(text, encoding), options).value();
    const Tags tags = games.next()->tags;
    return {std::string(tags.get("White")).append("|").append(tags.get("Black")), games.encoding(),
            games.is_encoding_guessed()};
}

TEST_CASE("Two players' full names usually tell a file's encoding") {
    for (const auto& [encoding, white, black] : std::vector<std::array<const char*, 3>>{
             {"WINDOWS-1251", "Таль, Михаил", "Ботвинник, Михаил"},
             {"KOI8-R", "Таль, Михаил", "Ботвинник, Михаил"},
             {"IBM866", "Таль, Михаил", "Ботвинник, Михаил"},
             {"WINDOWS-1250", "Dvořák, Jiří", "Šťastný, Tomáš"},
             {"ISO-8859-1", "Hübner, Robert", "Müller, Jürgen"},
             {"ISO-8859-1", "Peña, José", "Muñoz, Andrés"},
             {"ISO-8859-7", "Παπαδόπουλος, Γιώργος", "Νικολάου, Μαρία"},
             {"GB18030", "白方的这一步是最常见的", "丁立人"},
         }) {
        const NamesRead read = players_in(encoding, white, black);
        CHECK(read.players == std::string(white).append("|").append(black));
        CHECK(read.encoding == encoding);
        CHECK(read.guessed);
    }
}

TEST_CASE("An encoding that the user names overrules the guess, and leaves Unicode alone") {
    CHECK(players_in("WINDOWS-1251", "ФИШЕР", "?").guessed);
    for (const char* written_in : {"WINDOWS-1251", "UTF-8", "UTF-16"}) {
        const NamesRead read = players_in(written_in, "ФИШЕР", "?", {.encoding = "cp1251"});
        CHECK(read.players == "ФИШЕР|?");
        CHECK_FALSE(read.guessed);
    }
    // These two characters' bytes happen to be valid UTF-8.
    CHECK(players_in("GBK", "谢芒", "王皓", {.encoding = "GBK"}).players == "谢芒|王皓");
    CHECK(is_known_encoding("koi8-r"));
    CHECK(is_known_encoding("latin1"));
    CHECK_FALSE(is_known_encoding("klingon"));
    CHECK_FALSE(is_known_encoding(""));
}

TEST_CASE("Unicode needs no guess") {
    for (const char* encoding : {"UTF-8", "UTF-16", "UTF-16BE", "UTF-32"}) {
        const NamesRead read = players_in(encoding, "丁立人", "Παπαϊωάννου 🙂");
        CHECK(read.players == "丁立人|Παπαϊωάννου 🙂");
        CHECK_FALSE(read.guessed);
    }
}

TEST_CASE("One odd name at the top of a long file does not decide its encoding") {
    const std::string text = "[White \"ФИШЕР\"] 1. e4 *\n" + repeated("1. d4 d5 *\n", 5000) +
                             "1. c4 {Английское начало ведёт к спокойной позиционной игре} *\n";
    const PgnResult first = read_first_game(*test::encoded(text, "WINDOWS-1251"));
    CHECK(first.value().tags.get("White") == "ФИШЕР");
}

TEST_CASE("Russian piece letters tell the encoding where there are no words") {
    for (const char* encoding : {"WINDOWS-1251", "KOI8-R", "CP866"}) {
        CHECK(movetext(*test::encoded("1. Кf3 d5 2. e3 Сg4 *", encoding)) ==
              "1. Nf3 d5 2. e3 Bg4 *");
    }
}

TEST_CASE("A game is the same in every encoding and with any line ends") {
    const std::string game =
        "[White \"Чигорин, Михаил\"]\n\n1. е4 e5 2. Кf3 {Главный ход} Кс6\n3. Сb5 *\n";
    // Long enough for characters and line ends to fall across the reader's chunks.
    const std::string file = repeated(game + "\n", 1500);
    const std::string expected = repeated(test::rewritten(game), 1500);
    REQUIRE(movetext(game) == "1. e4 e5 2. Nf3 {Главный ход} 2... Nc6 3. Bb5 *");
    for (const char* encoding :
         {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "WINDOWS-1251", "KOI8-R"}) {
        for (const char* line_end : {"\n", "\r\n", "\r", "\n\n", " "}) {
            INFO(encoding << " with " << static_cast<int>(line_end[0]));
            const std::string bytes =
                *test::encoded(test::replaced(file, "\n", line_end), encoding);
            CHECK((test::rewritten(bytes) == expected));
        }
    }
    CHECK(test::rewritten("\xEF\xBB\xBF" + game + "\xEF\xBB\xBF" + game) ==
          repeated(test::rewritten(game), 2));
    CHECK(test::rewritten(game + *test::encoded(game, "KOI8-R")) ==
          repeated(test::rewritten(game), 2));
    CHECK(movetext(*test::encoded("1. e4 {🙂} *", "UTF-16")) == "1. e4 {🙂} *");
    CHECK(movetext(*test::encoded("1. Кf3 *", "WINDOWS-1251")) == "1. Nf3 *");
    CHECK(movetext(*test::encoded("1. e2–e4 ½–½", "WINDOWS-1252")) == "1. e4 1/2-1/2");
    CHECK(movetext("1. e4 {Привет, ми\xD1} *") == "1. e4 {Привет, ми\uFFFD} *");
}

}  // namespace
}  // namespace ferz
