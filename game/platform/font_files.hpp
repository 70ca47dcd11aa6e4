#pragma once

#include <optional>
#include <string>

namespace ferz {

struct FontFiles {
    std::string regular;
    std::string bold;
    /// Fills in what the others lack: chess figurines and the marks of annotators.
    std::string symbols;
};

/// Inter and DejaVu Sans, or the nearest that fontconfig knows. Nothing on a system with no fonts.
std::optional<FontFiles> find_font_files();

}  // namespace ferz
