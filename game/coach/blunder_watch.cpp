#include "coach/blunder_watch.hpp"

#include "company/counsel.hpp"

namespace ferz {

void BlunderWatch::on_event(const GameEvent& event, const LiveGame& game, int rating) {
    using Kind = GameEvent::Kind;
    if (event.kind == Kind::Started) {
        interruptions_ = {};
        stops_ = 0;
    }
    if (event.kind == Kind::Started || event.kind == Kind::Moved || event.kind == Kind::TakenBack ||
        !game.is_on()) {
        dismiss();
    }
    if (event.kind != Kind::Moved || !game.is_on() || !game.is_computers_turn() ||
        event.node != game.tip()) {
        return;
    }
    judge(Decision(game.tree(), game.tree().parent(event.node), rating),
          game.tree().move(event.node));
}

bool BlunderWatch::holds_back(const LiveGame& game, Move move, int rating) {
    if (!game.is_on() || !game.record().computer_side() || game.is_computers_turn() ||
        game.cursor() != game.tip() ||
        status_of(game.position().after(move)) != Status::Stalemate) {
        return false;
    }
    held_ = move;
    judge(Decision(game.tree(), game.tip(), rating), move);
    return true;
}

void BlunderWatch::judge(const Decision& before, Move move) {
    job_.start(with_analyst(
        [before, move](Analyst& analyst, const Watch& /*watch*/) {
            return judge_move(analyst, before, move);
        },
        nullptr, AnalystPace::InPlay));
}

bool BlunderWatch::update() {
    std::optional<Judgement> judgement = job_.take();
    latest_ = judgement;
    if (!judgement || !could_have_seen(*judgement) || !interruptions_.interrupts(*judgement)) {
        return false;
    }
    blunder_ = std::move(judgement);
    ++stops_;
    return true;
}

void BlunderWatch::dismiss() {
    job_.cancel();
    blunder_.reset();
    held_ = {};
}

}  // namespace ferz
