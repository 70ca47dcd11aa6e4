#pragma once

#include <functional>
#include <string>
#include <vector>

#include "shell/command_line.hpp"
#include "shell/shell.hpp"

namespace ferz {

/// What `ferz` and `ferz-drive` share: reads the flags, opens the window, calls `run` and then
/// saves. Returns the exit status.
int run_in_window(const ProgramName& program, std::vector<std::string> arguments,
                  const std::function<void(Shell&)>& run);

}  // namespace ferz
