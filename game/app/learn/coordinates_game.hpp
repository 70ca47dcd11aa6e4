#pragma once

#include <optional>

#include "app/screen.hpp"
#include "app/services.hpp"
#include "coach/coordinates_round.hpp"
#include "store/lesson_progress.hpp"

namespace ferz {

/// Finding named squares against the clock, and the best score at it.
class CoordinatesGame : public Screen {
public:
    CoordinatesGame(const Services& services, LessonProgress& progress)
        : services_(services), progress_(progress) {}

    Color side = White;
    bool shows_coordinates = true;

    void start();
    /// Gives the round up.
    void stop() { round_.reset(); }
    void on_leave() override { stop(); }
    /// Ends the round when its time is up.
    void on_update() override;

    /// Empty between rounds.
    const std::optional<CoordinatesRound>& round() const { return round_; }
    Millis time_left() const { return round_->time_left(services_.pulse.now()); }
    /// Of the round that has just been played to its end.
    std::optional<int> last_score() const { return last_score_; }
    bool has_set_record() const { return has_set_record_; }
    int best_score() const;

    std::optional<BoardScene> scene() const override;
    void on_square(Square square) override;

private:
    void finish();

    const Services& services_;
    LessonProgress& progress_;
    std::optional<CoordinatesRound> round_;
    std::optional<int> last_score_;
    bool has_set_record_ = false;
};

}  // namespace ferz
