#pragma once

#include <array>

namespace ferz {

/// The character for each byte; U+FFFD where there is none.
using CodePage = std::array<char32_t, 256>;

/// By a name such as "KOI8-R". One that the system lacks has ASCII only.
CodePage load_code_page(const char* name);

}  // namespace ferz
