#include "ui/launch.hpp"

#include "ui/play/new_game.hpp"
#include "ui/shell.hpp"

namespace ferz {

void begin(Shell& shell, const Launch& launch) {
    Settings& settings = shell.settings();
    if (launch.starts_new_game()) {
        settings.match_level = settings.match_level && !launch.rating;
        // Flags mean the same on every day: of the last game's choices only level and names stay.
        const Position start = launch.position.value_or(Position::start());
        const SideChoice to_move =
            start.side_to_move() == White ? SideChoice::White : SideChoice::Black;
        Settings asked = settings;
        asked.versus = launch.versus.value_or(Versus::Computer);
        asked.side = launch.side.value_or(to_move);
        asked.rating = launch.rating.value_or(settings.rating);
        asked.time = launch.time;
        asked.odds = Odds::None;
        shell.open_game(new_game(asked, GameTree(start), shell.random()), GameMode::Play);
    } else if (!shell.has_game()) {
        Settings usual = settings;
        usual.side = SideChoice::White;
        shell.open_game(new_game(usual, GameTree(), shell.random()), GameMode::Play);
    }
    if (launch.file) {
        shell.open_file(*launch.file);
    }
}

}  // namespace ferz
