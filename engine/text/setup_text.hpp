#pragma once

#include <string>

#include "notation/fen.hpp"
#include "text/language.hpp"

namespace ferz {

/// Why the pieces as set up cannot be played.
std::string describe(const SetupError& error, const Language& language);

/// Names the field of the FEN and what is wrong with it.
std::string describe(const FenError& error, const Language& language);

}  // namespace ferz
