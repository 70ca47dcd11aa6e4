#pragma once

#include <string>

#include "rules/refusal.hpp"
#include "text/language.hpp"

namespace ferz {

/// One friendly sentence on why the move is not allowed in `position`.
std::string refusal_text(const Language& language, const Position& position,
                         const Refusal& refusal);

}  // namespace ferz
