#include "coach/glossary.hpp"

#include "coach/lesson_text.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

std::string terms_in(std::string_view text, LanguageId id) {
    static const Glossary glossary = shipped_glossary();
    std::string found;
    for (const TermMention& mention : glossary.mentions_in(text, Language(id))) {
        found += fmt::format("[{}={}]", text.substr(mention.begin, mention.end - mention.begin),
                             mention.term->name.in(Language()));
    }
    return found;
}

TEST_CASE("A chess word is found in any form, once, and not inside another word") {
    const auto [language, text, terms] = GENERATE(table<LanguageId, std::string, std::string>({
        {LanguageId::English, "Forks win. A fork with check!", "[Forks=Fork][check=Check]"},
        {LanguageId::English, "A double check is mate.",
         "[double check=Double check][mate=Checkmate]"},
        {LanguageId::English, "Pay double. Check it", "[Check=Check]"},
        {LanguageId::English, "A spinning teammate", ""},
        {LanguageId::Russian, "Вилкой с шахом", "[Вилкой=Fork][шахом=Check]"},
        {LanguageId::Russian, "«Мат» — не материал", "[Мат=Checkmate][материал=Material]"},
        {LanguageId::Russian, "после вечного шаха", "[вечного шаха=Perpetual check]"},
        {LanguageId::Russian, "шахматы и патефон\xD0", ""},
    }));
    CHECK(terms_in(text, language) == terms);
}

TEST_CASE("A faulty glossary is told the line and the cause") {
    const auto glossary = read_glossary("g.toml", "[[term]]\nname = 'Fork'");
    REQUIRE_FALSE(glossary.has_value());
    CHECK(describe(glossary.error(), Language()) == "g.toml:1: The key “meaning” is missing.");
}

}  // namespace
}  // namespace ferz
