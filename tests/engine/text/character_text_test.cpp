#include "text/character_text.hpp"

#include <set>

#include "assets/assets.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

TEST_CASE("Every character has a face, and words of its own in each language") {
    std::set<std::string_view> different;
    for (const Character& character : all_characters) {
        different.insert(asset(character_portrait(character)));
        for (const LanguageId id : all_languages) {
            const Language language(id);
            different.insert({character_name(language, character),
                              character_style(language, character),
                              character_weakness(language, character)});
        }
    }
    CHECK(different.size() == all_characters.size() * (1 + 3 * all_languages.size()));
    CHECK(std::string_view(character_name(Language(), character_with_id("fox").value())) ==
          "Sly Fox");
}

}  // namespace
}  // namespace ferz
