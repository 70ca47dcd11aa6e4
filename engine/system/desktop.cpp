#include "system/desktop.hpp"

#include <cstdlib>

namespace ferz {

std::string_view environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string local_time_text() {
    return local_time_text(
        std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

}  // namespace ferz
