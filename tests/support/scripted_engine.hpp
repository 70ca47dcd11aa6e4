#pragma once

#include <string>

#include "support/scratch_folder.hpp"

namespace ferz::test {

/// Writes a UCI engine as a shell script, and returns its path. It greets properly, and runs
/// `on_go` for "go", with the last "position" line in $position.
std::string scripted_engine(const ScratchFolder& folder, const std::string& name,
                            const std::string& on_go);

/// The lines that this engine has been sent.
std::string heard_by(const std::string& engine);

/// Whether any run of this engine has not ended, or has not been waited for.
bool is_running(const std::string& engine);

}  // namespace ferz::test
