#pragma once

#include "app/company/companion.hpp"
#include "app/editor/position_editor.hpp"
#include "app/play/play_session.hpp"
#include "app/play/rivals.hpp"
#include "app/play/welcome.hpp"
#include "app/stored_data.hpp"

namespace ferz {

/// The models round the live game.
struct PlayTab {
    const Services& services;
    StoredData& data;
    CurrentGame& game;

    Rater rater{services, game, data.rating};
    ComputerOpponent opponent{services, game, rater};
    NewGameForm new_game_form{services, game, opponent};
    Rivals rivals{game, new_game_form, data.ladder};
    Companion companion{services, game, data.ladder};
    Welcome welcome{services, game, opponent, rater};
    PlaySession session{services, game, opponent, new_game_form};
    PositionEditor editor{services, game, new_game_form};
    Screen difficulty{};
    Screen help{};
};

}  // namespace ferz
