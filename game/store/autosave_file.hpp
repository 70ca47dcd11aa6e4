#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "store/game_identity.hpp"
#include "store/saved_game.hpp"

namespace ferz {

struct AutosavedGame {
    SavedGame game;
    /// The name of the library file that it last had, or would have had. Empty for a new game.
    std::string filed_as;
    /// The file that it was opened from, until it is filed itself.
    std::string replaces{};
    /// The game from another source that this one began as, and stands in for.
    GameOrigin copy_of{};
};

std::string to_autosave_text(const AutosavedGame& entry);

enum class AutosaveFault { Damaged, NewerVersion };

/// The game on the board, then any that the library could not take yet. Never empty.
tl::expected<std::vector<AutosavedGame>, AutosaveFault> parse_autosave_text(
    const std::string& text);

}  // namespace ferz
