#pragma once

#include "opponent/characters.hpp"

namespace ferz {

/// Plays the character against its plain level, and prints its score and what each of the two did
/// of the thing that the character is known for.
void print_trait(const Character& character, int games);

}  // namespace ferz
