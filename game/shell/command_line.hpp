#pragma once

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <vector>

#include <iosfwd>
#include "app/launch.hpp"
#include "platform/window.hpp"

namespace ferz {

/// The menu entry passes it, because nobody reads the standard error of what a menu starts.
inline constexpr const char* show_errors_flag = "--show-errors";

struct ProgramName {
    const char* name;
    /// For --help.
    const char* description;
};

struct CommandLine {
    Launch launch;
    std::optional<WindowSize> size;
};

/// The error is the exit status, once help, the version or the cause has been printed.
tl::expected<CommandLine, int> read_command_line(const ProgramName& program,
                                                 std::vector<std::string> arguments,
                                                 std::ostream& errors);

}  // namespace ferz
