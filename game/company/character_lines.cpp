#include "company/character_lines.hpp"

#include <toml++/toml.h>

#include "assets/assets.hpp"
#include "text/piece_names.hpp"

namespace ferz {

std::string Quip::in(const Language& language) const {
    const Noun piece = about.piece == NoPieceType ? Noun() : piece_name(language, about.piece);
    return capitalized(language.sentence_in(speaker.c_str(), english.c_str(), {{"piece", piece}}));
}

CharacterLines lines_of(const Character& character) {
    const toml::table file = toml::parse(asset(fmt::format("characters/{}.toml", character.id)));
    CharacterLines lines;
    for (const OccasionTraits& traits : all_occasions) {
        std::vector<std::string>& texts = lines[traits.occasion];
        if (const toml::array* listed = file[traits.key].as_array()) {
            for (const toml::node& line : *listed) {
                texts.push_back(line.value_or(std::string()));
            }
        }
    }
    return lines;
}

}  // namespace ferz
