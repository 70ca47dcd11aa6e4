#include "notation/alphabet.hpp"

#include <utf8proc.h>

#include <array>

#include "notation/code_points.hpp"

namespace ferz {

std::string alphabet_key(std::string_view utf8) {
    std::string key;
    for (CodePoint c = first_code_point(utf8); c.size > 0; c = first_code_point(utf8)) {
        // The plain letter comes first, and its accents after it.
        std::array<utf8proc_int32_t, 4> parts{static_cast<utf8proc_int32_t>(c.code)};
        int unused_boundary = 0;
        utf8proc_decompose_char(parts.front(), parts.data(), std::ssize(parts), UTF8PROC_DECOMPOSE,
                                &unused_boundary);
        append_code_point(key, lower_case(static_cast<char32_t>(parts.front())));
        utf8.remove_prefix(c.size);
    }
    return key;
}

}  // namespace ferz
