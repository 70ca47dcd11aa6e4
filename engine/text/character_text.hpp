#pragma once

#include <string>

#include "opponent/characters.hpp"
#include "text/language.hpp"

namespace ferz {

/// "Sly Fox". It is not declined, so a sentence has to give it after a colon or as its subject.
const char* character_name(const Language& language, const Character& character);

/// How the character plays, in a sentence.
const char* character_style(const Language& language, const Character& character);

/// What beats it, addressed to the player.
const char* character_weakness(const Language& language, const Character& character);

/// The path of its portrait among the assets.
std::string character_portrait(const Character& character);

}  // namespace ferz
