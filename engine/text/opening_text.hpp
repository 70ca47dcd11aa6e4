#pragma once

#include <string>

#include "analysis/openings.hpp"
#include "text/language.hpp"

namespace ferz {

/// The whole name. A name from elsewhere, such as a PGN tag, is cut short where its translation
/// ends, so that no English is mixed in.
std::string opening_name(const Language& language, const Opening& opening);

/// The family alone, of an English name or family.
std::string opening_family_name(const Language& language, std::string_view name);

/// What `side` plays for in this family of openings, as a sentence. Empty for a rare family.
std::string opening_idea(const Language& language, const Opening& opening, Color side);

}  // namespace ferz
