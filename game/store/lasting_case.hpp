#pragma once

#include <string>
#include <string_view>

#include "notation/code_points.hpp"

namespace ferz {

/// Small letters for what is hashed and stored. Identities on disk were made when only the Latin-1
/// and Russian alphabets had them, so the others stay as they are.
inline std::string lasting_lower_case(std::string_view utf8) {
    std::string lower;
    for (CodePoint c = first_code_point(utf8); c.size > 0; c = first_code_point(utf8)) {
        const bool folds = c.code <= U'Þ' || (c.code >= U'А' && c.code <= U'Я') || c.code == U'Ё';
        append_code_point(lower, folds ? lower_case(c.code) : c.code);
        utf8.remove_prefix(c.size);
    }
    return lower;
}

}  // namespace ferz
