#pragma once

#include <string>

#include "analysis/openings.hpp"
#include "text/language.hpp"

namespace ferz {

/// The whole name in English. In another language, the family, and the first variation where that
/// is translated, so that no English is mixed in.
std::string opening_name(const Language& language, const Opening& opening);

}  // namespace ferz
