#include "system/desktop.hpp"

#include <fmt/chrono.h>
#include <cstdlib>

namespace ferz {

std::string_view environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string local_time_text(std::chrono::sys_seconds time) {
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::localtime(time.time_since_epoch().count()));
}

}  // namespace ferz
