#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// Where this user keeps things, and what this desktop has.
namespace ferz {

/// Empty if it is not set.
std::string_view environment_variable(const char* name);

std::string home_folder();

/// Ferz's folder among the user's data.
std::string default_data_folder();

/// The path of an installed program.
std::optional<std::string> find_program(std::string_view name);

/// SDL's names for the displays worth trying, the best first.
const char* display_drivers();

/// "2026-03-01 18:05:09", in the user's time zone.
std::string local_time_text(std::chrono::sys_seconds time);
std::string local_time_text();

}  // namespace ferz
