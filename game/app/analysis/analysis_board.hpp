#pragma once

#include "app/analysis/details_form.hpp"
#include "app/analysis/explorer.hpp"
#include "app/analysis/move_notes.hpp"
#include "app/analysis/repertoire_shelf.hpp"
#include "app/stored_data.hpp"

namespace ferz {

/// The models behind the analysis board: writing in a game, the explorer and the repertoire.
class AnalysisBoard {
public:
    AnalysisBoard(const Services& services, CurrentGame& game, ChosenAnalyst& analyst,
                  FileChooser& chooser, StoredData& data)
        : notes(services, game),
          details(services, game),
          explorer(services, game, analyst, data.library, data.repertoire),
          drill(services, data.repertoire),
          repertoire(services, data.repertoire, game, chooser, drill, explorer),
          game_(game) {}

    void on_event(const GameEvent& event);
    void update();

    MoveNotes notes;
    DetailsForm details;
    Explorer explorer;
    RepertoireDrill drill;
    RepertoireShelf repertoire;

private:
    CurrentGame& game_;
};

}  // namespace ferz
