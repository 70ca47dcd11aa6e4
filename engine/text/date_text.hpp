#pragma once

#include <string>
#include <string_view>

#include "text/language.hpp"

namespace ferz {

/// The day of "2026-03-01" or "2026-03-01 18:30" as the language writes it: "01.03.2026". A date
/// that is not whole stays as it is.
std::string date_text(const Language& language, std::string_view when);

}  // namespace ferz
