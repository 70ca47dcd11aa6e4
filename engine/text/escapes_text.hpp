#pragma once

#include <string>

#include "rules/position.hpp"
#include "text/language.hpp"

namespace ferz {

/// A few sentences on why a mated or stalemated side has no move.
std::string escapes_text(const Language& language, const Position& position);

}  // namespace ferz
