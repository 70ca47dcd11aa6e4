#include "notation/names.hpp"

#include "notation/code_points.hpp"

namespace ferz {

std::string name_key(std::string_view name) {
    std::string key = without_yo(lower_case(single_spaced(name)));
    std::erase(key, ' ');
    return key;
}

std::string without_yo(std::string text) {
    constexpr std::string_view yo = "ё";
    for (std::size_t at = text.find(yo); at != std::string::npos; at = text.find(yo, at)) {
        text.replace(at, yo.size(), "е");
    }
    return text;
}

}  // namespace ferz
