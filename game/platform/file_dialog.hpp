#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ferz {

/// Whether the system has a dialog for choosing a file that every program is expected to use.
bool has_file_dialog();

/// Shows it, and waits. With a `name` to suggest it asks where to save, otherwise what to open.
/// `extensions` are such as ".pgn". Nothing if the user cancels.
std::optional<std::string> run_file_dialog(const std::string& title, const std::string& name,
                                           const std::vector<std::string>& extensions);

}  // namespace ferz
