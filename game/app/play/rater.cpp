#include "app/play/rater.hpp"

#include <cmath>

namespace ferz {

void Rater::on_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Ended) {
        rate_finished_game();
    } else if (event.kind == GameEvent::Kind::Started) {
        last_change_.reset();
    }
}

void Rater::rate_finished_game() {
    const GameRecord& record = game_.live().record();
    const auto rated = as_rated_game(record, services_.pulse.wall().time_since_epoch().count());
    const int before = shown_rating(rating().current());
    if (!rated) {
        last_change_.emplace(tl::unexpected(rated.error()));
    } else if (file_.record(*rated, rated_game_id(record.started, record.seed))) {
        last_change_.emplace(shown_rating(rating().current()) - before);
    }
}

int shown_rating(const Glicko& glicko) {
    return static_cast<int>(std::lround(glicko.rating));
}

}  // namespace ferz
