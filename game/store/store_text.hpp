#pragma once

#include <span>
#include <string>

#include "store/game_source.hpp"
#include "system/store_problem.hpp"
#include "text/language.hpp"

namespace ferz {

/// What happened to a stored file, and what that means for the player.
std::string describe(const Language& language, const StoreProblem& problem);

/// The first of several, and how many more there are.
std::string describe(const Language& language, std::span<const StoreProblem> problems);

std::string describe(const Language& language, const ReadingFault& fault);

/// The last part of a path, fit to be shown whatever bytes it holds.
std::string shown_file_name(const Path& path);

}  // namespace ferz
