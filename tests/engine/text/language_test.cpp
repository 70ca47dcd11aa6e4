#include "text/language.hpp"

#include <cstdlib>

#include "assets/assets.hpp"
#include "support/catch.hpp"
#include "text/catalogue.hpp"

namespace ferz {
namespace {

// These run msgfmt, which Windows lacks.
#ifndef _WIN32
TEST_CASE("A catalogue reads contexts, plural forms, escapes and wrapped lines") {
    Catalogue catalogue;
    catalogue.add(R"(# A comment with "quotes"
msgid ""
msgstr "Language: ru\n"

msgid "Draw"
msgstr "Рисовать"

msgctxt "result"
msgid "Draw"
msgstr ""
"Ни"
"чья \"\\\n"

msgid "{} move"
msgid_plural "{} moves"
msgstr[0] "{} ход"
msgstr[1] "{} хода"

msgid "Later"
msgstr ""
)");
    CHECK(std::string(catalogue.find("", "Draw")) == "Рисовать");
    CHECK(std::string(catalogue.find("result", "Draw")) == "Ничья \"\\\n");
    CHECK(std::string(catalogue.find("", "{} move", 1)) == "{} хода");
    CHECK(catalogue.find("", "{} move", 2) == nullptr);
    CHECK(catalogue.find("", "Later") == nullptr);
    CHECK(catalogue.find("", "") == nullptr);
}

TEST_CASE("A catalogue keeps the first of two translations, and refuses a broken file") {
    Catalogue catalogue;
    catalogue.add(
        "msgid \"Check\"\nmsgstr \"Шах\"\n\n"
        "msgid \"Mate\"\nmsgstr \"Мат\"\n");
    catalogue.add("msgid \"Mate\"\nmsgstr \"Друг\"\n");
    catalogue.add("");
    CHECK_THROWS_WITH(catalogue.add("msgid \"Lost\"\n"), ContainsSubstring("refuses"));
    CHECK(std::string(catalogue.find("", "Check")) == "Шах");
    CHECK(std::string(catalogue.find("", "Mate")) == "Мат");
}

TEST_CASE("Two languages answer side by side, from any file, and an unknown text stays English") {
    const Language english;
    const Language russian(LanguageId::Russian);
    Catalogue source;
    source.add(asset("languages/ru/openings.po"));
    CHECK(std::string(russian.tr_in("opening", "Alekhine Defense")) ==
          source.find("opening", "Alekhine Defense"));
    CHECK(std::string(english.tr_in("opening", "Alekhine Defense")) == "Alekhine Defense");
    CHECK(russian.format("The engine {} does not answer.", "X") == "Движок X не отвечает.");
    for (const char* unknown : {"", " ", "Alekhine Defense", "The engine", "яяя"}) {
        CHECK(russian.tr(unknown) == unknown);
    }
}
#endif

TEST_CASE("A number takes the plural form of its language") {
    const auto ranks = [](LanguageId id, int number) {
        return Language(id).plural("It has {} rank instead of 8.", "It has {} ranks instead of 8.",
                                   number);
    };
    CHECK(ranks(LanguageId::English, 1) == "It has 1 rank instead of 8.");
    CHECK(ranks(LanguageId::English, 21) == "It has 21 ranks instead of 8.");
    const auto [number, noun] = GENERATE(table<int, std::string>({{0, "горизонталей"},
                                                                  {1, "горизонталь"},
                                                                  {4, "горизонтали"},
                                                                  {5, "горизонталей"},
                                                                  {11, "горизонталей"},
                                                                  {21, "горизонталь"},
                                                                  {22, "горизонтали"},
                                                                  {112, "горизонталей"}}));
    CHECK(ranks(LanguageId::Russian, number) == fmt::format("В нём {} {} вместо 8.", number, noun));
}

TEST_CASE("Braces in a player's text are not taken for placeholders") {
    CHECK(Language(LanguageId::Russian).format("{} and {}", "{0}", "%s}") == "{0} и %s}");
}

#ifndef _WIN32
TEST_CASE("The language comes from the locale's variables, in gettext's order") {
    const auto language_with = [](const char* language, const char* all, const char* lang) {
        setenv("LANGUAGE", language, 1);
        setenv("LC_ALL", all, 1);
        setenv("LC_MESSAGES", "", 1);
        setenv("LANG", lang, 1);
        return language_from_environment();
    };
    CHECK(language_with("", "", "ru_RU.UTF-8") == LanguageId::Russian);
    CHECK(language_with("", "C", "ru_RU.UTF-8") == LanguageId::English);
    CHECK(language_with("uk:ru_UA:en", "", "uk_UA.UTF-8") == LanguageId::Russian);
    CHECK(language_with("", "", "rue_UA") == LanguageId::English);
    CHECK(language_with("", "", "") == LanguageId::English);
}
#endif

}  // namespace
}  // namespace ferz
