#include "widgets/control.hpp"

#include <array>

namespace ferz {

std::string_view role_name(Role role) {
    constexpr std::array names{"text",   "button", "link",     "tab",   "row",  "toggle", "option",
                               "slider", "field",  "progress", "chart", "move", "speech"};
    return names.at(static_cast<std::size_t>(role));
}

}  // namespace ferz
