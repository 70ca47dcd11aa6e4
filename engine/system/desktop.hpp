#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "system/paths.hpp"

// Where this user keeps things, and what this desktop has.
namespace ferz {

/// Empty if it is not set.
std::string_view environment_variable(const char* name);

Path home_folder();

/// Ferz's folder among the user's data.
Path default_data_folder();

/// Ferz's folder for what it can make again.
Path default_cache_folder();

/// The path of an installed program.
std::optional<std::string> find_program(std::string_view name);

/// Such as "ru_RU.UTF-8" or "ru_RU". Empty if the user has chosen none.
std::string user_locale();

/// Call it first in `main`. It makes the standard streams carry UTF-8 unchanged.
void prepare_standard_streams();

/// Windows gives none to a program that is started from its menu.
bool has_standard_error();

/// "2026-03-01 18:05:09", in the user's time zone.
std::string local_time_text(std::chrono::sys_seconds time);

}  // namespace ferz
