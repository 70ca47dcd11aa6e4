#pragma once

#include <map>
#include <string>
#include <vector>

#include "company/occasions.hpp"
#include "text/language.hpp"

namespace ferz {

/// One thing that a character says.
struct Quip {
    Happening about;
    /// The character's id, which is also the context of the translation.
    std::string speaker;
    std::string english;

    std::string in(const Language& language) const;
};

using CharacterLines = std::map<Occasion, std::vector<std::string>>;

/// In English, from its file in assets/characters.
CharacterLines lines_of(const Character& character);

}  // namespace ferz
