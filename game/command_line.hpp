#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "ui/launch.hpp"

namespace ferz {

/// Where there is nothing to launch, the help, version or error has been printed, and the result is
/// the exit status.
tl::expected<Launch, int> read_command_line(std::vector<std::string> arguments);

}  // namespace ferz
