#pragma once

#include <optional>
#include <string>

#include "endings/exact_result.hpp"
#include "rules/position.hpp"

// Syzygy tables that the user has, read through Fathom, which keeps one set for the whole program.
// Any thread may call these.
namespace ferz {

/// Takes folders apart at ":", or at ";" on Windows. Empty for none. Gives `most_syzygy_men()`.
int use_syzygy_folders(const std::string& folders);

/// The men in the largest table that was found, or 0.
int most_syzygy_men();

/// For EndingProbe. The position must have no right to castle.
std::optional<ExactResult> syzygy_result(const Position& position);

}  // namespace ferz
