#include "app/play/rater.hpp"

#include <cmath>

namespace ferz {

int Rater::strength() const {
    return shown_rating(rating().current());
}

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
    const Glicko before = rating().current();
    if (!rated) {
        last_change_.emplace(tl::unexpected(rated.error()));
    } else if (file_.record(*rated, rated_game_id(record.started, record.seed))) {
        const int points = strength() - shown_rating(before);
        last_change_.emplace(is_settled(before) ? std::optional(points) : std::nullopt);
    }
}

int shown_rating(const Glicko& glicko) {
    return static_cast<int>(std::lround(glicko.rating));
}

bool is_settled(const Glicko& glicko) {
    // Four games leave at least 226, and five of mixed results as little as 185.
    constexpr double widest_settled_deviation = 220;
    return glicko.deviation <= widest_settled_deviation;
}

std::string rating_text(const Glicko& glicko) {
    return is_settled(glicko) ? std::to_string(shown_rating(glicko))
                              : "≈" + std::to_string(100 * std::lround(glicko.rating / 100));
}

}  // namespace ferz
