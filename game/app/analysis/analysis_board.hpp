#pragma once

#include "app/analysis/details_form.hpp"
#include "app/analysis/explorer.hpp"
#include "app/analysis/move_notes.hpp"
#include "app/stored_data.hpp"

namespace ferz {

/// The models behind the analysis board: writing in a game, and the explorer.
class AnalysisBoard {
public:
    AnalysisBoard(const Services& services, CurrentGame& game, ChosenAnalyst& analyst,
                  StoredData& data)
        : notes(services, game),
          details(services, game),
          own_games(services, data.library),
          explorer(services, game, analyst, own_games, data.repertoire),
          game_(game) {}

    void on_event(const GameEvent& event);

    MoveNotes notes;
    DetailsForm details;
    OwnGames own_games;
    Explorer explorer;

private:
    CurrentGame& game_;
};

}  // namespace ferz
