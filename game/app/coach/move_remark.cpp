#include "app/coach/move_remark.hpp"

namespace ferz {

ShowMe::Viewer MoveRemark::viewer() const {
    return {game_.live().record().bottom, std::nullopt, rater_.strength()};
}

void MoveRemark::on_event(const GameEvent& event) {
    if (!event.changes_board()) {
        return;
    }
    job_.cancel();
    judgement_.reset();
    const GameTree& tree = game_.live().tree();
    if (event.kind == GameEvent::Kind::Moved && is_on() && !tree.move(event.node).is_null()) {
        analyst_.start(job_,
                       [decision = Decision(tree, tree.parent(event.node), viewer().rating),
                        move = tree.move(event.node)](Analyst& analyst, const Watch& /*watch*/) {
                           return judge_move(analyst, decision, move);
                       });
    }
}

void MoveRemark::update() {
    if (std::optional<Judgement> found = analyst_.await(job_)) {
        judgement_ = std::move(found);
    }
}

}  // namespace ferz
