#pragma once

#include "platform/window.hpp"
#include "store/settings.hpp"

namespace ferz {

class Shell;

/// What the command line asks for.
struct Launch {
    std::optional<std::string> file;
    std::optional<Position> position;
    std::optional<Versus> versus;
    std::optional<int> rating;
    std::optional<SideChoice> side;
    std::optional<TimeControl> time;
    std::optional<LanguageId> language;
    std::optional<WindowSize> size;
    std::uint64_t seed = 0;
    std::string data_folder;

    bool starts_new_game() const { return position || versus || rating || side || time; }
};

/// Puts the first game on the board, unless the shell resumed one and no other is asked for.
void begin(Shell& shell, const Launch& launch);

}  // namespace ferz
