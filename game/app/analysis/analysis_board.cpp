#include "app/analysis/analysis_board.hpp"

#include "app/analysis/study.hpp"

namespace ferz {

void AnalysisBoard::on_event(const GameEvent& event) {
    notes.on_event(event);
    explorer.on_event(event);
    const LiveGame& game = game_.live();
    if (event.kind == GameEvent::Kind::Started && !game.is_on() && is_study(game.record())) {
        game_.send(command::Browse{GameTree::root});
    }
}

}  // namespace ferz
