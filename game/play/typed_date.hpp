#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace ferz {

enum class DateFault {
    NoDate,
    /// As in 01/02/2026, which is January in America and February elsewhere.
    Ambiguous,
};

/// PGN's "2026.03.01" for 2026-03-01, 1.3.2026 and their like, with question marks for a day or a
/// month that is left out. Empty for an empty text.
tl::expected<std::string, DateFault> pgn_date(std::string_view typed);

}  // namespace ferz
