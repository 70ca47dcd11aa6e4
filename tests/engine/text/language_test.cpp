#include "text/language.hpp"

#include <cstdlib>

#include "support/catch.hpp"
#include "text/date_text.hpp"

namespace ferz {
namespace {

TEST_CASE("Two languages answer side by side, from any file, and an unknown text stays English") {
    const Language english;
    const Language russian(LanguageId::Russian);
    CHECK(std::string(russian.tr_in("opening", "Alekhine Defense")) == "Защита Алехина");
    CHECK(std::string(english.tr_in("opening", "Alekhine Defense")) == "Alekhine Defense");
    CHECK(russian.format("The engine {} does not answer.", "X") == "Движок X не отвечает.");
    for (const char* unknown : {"", " ", "Alekhine Defense", "The engine", "яяя"}) {
        CHECK(russian.tr(unknown) == unknown);
    }
}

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

TEST_CASE("A date is written as its language writes it") {
    const Language russian(LanguageId::Russian);
    CHECK(date_text(Language(), "2026-03-01 18:30:00") == "2026-03-01");
    CHECK(date_text(russian, "2026-03-01") == "01.03.2026");
    CHECK(date_text(russian, "2026-03") == "2026-03");
    CHECK(date_text(russian, "").empty());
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
    CHECK(language_with("", "", "de_AT.UTF-8@euro") == LanguageId::German);
    CHECK(language_with("ca:es_MX", "", "ca_ES.UTF-8") == LanguageId::Spanish);
    CHECK(language_with("", "", "rue_UA") == LanguageId::English);
    CHECK(language_with("", "", "") == LanguageId::English);
}
#endif

}  // namespace
}  // namespace ferz
