#include "platform/file_dialog.hpp"

namespace ferz {

// Each desktop has its own, so the game chooses files in its side panel.
bool has_file_dialog() {
    return false;
}

std::optional<std::string> run_file_dialog(const std::string& /*title*/,
                                           const std::string& /*name*/,
                                           const std::vector<std::string>& /*extensions*/) {
    return std::nullopt;
}

}  // namespace ferz
