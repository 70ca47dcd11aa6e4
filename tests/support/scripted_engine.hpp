#pragma once

#include <string>
#include <string_view>

#include "support/scratch_folder.hpp"

namespace ferz::test {

/// Shell text that a scripted engine runs for other commands than "go".
struct ScriptedReplies {
    std::string on_stop = ":";
    std::string on_new_game = ":";
};

/// Writes a UCI engine as a shell script, and returns its path. It greets properly, and runs
/// `on_go` for "go", with the last "position" line in $position.
std::string scripted_engine(const ScratchFolder& folder, const std::string& name,
                            const std::string& on_go, const ScriptedReplies& replies = {});

/// The lines that this engine has been sent.
std::string heard_by(const std::string& engine);

/// Waits until it has been sent `text`, for a minute at most.
bool comes_to_hear(const std::string& engine, std::string_view text);

/// How often it has been started.
int runs_of(const std::string& engine);

/// Whether any run of this engine has not ended, or has not been waited for.
bool is_running(const std::string& engine);

/// Waits until it is not, for a minute at most.
bool comes_to_end(const std::string& engine);

}  // namespace ferz::test
