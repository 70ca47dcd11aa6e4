#pragma once

#include <optional>

#include "app/play/current_game.hpp"
#include "store/rating_file.hpp"

namespace ferz {

/// Keeps the player's rating as games end.
class Rater {
public:
    Rater(const Services& services, const CurrentGame& game, RatingFile& file)
        : services_(services), game_(game), file_(file) {}

    const PlayerRating& rating() const { return file_.rating(); }
    /// What the game on the board did to the rating; nothing until it has ended.
    const std::optional<tl::expected<int, Unrated>>& last_change() const { return last_change_; }

    void on_event(const GameEvent& event);

private:
    void rate_finished_game();

    const Services& services_;
    const CurrentGame& game_;
    RatingFile& file_;
    std::optional<tl::expected<int, Unrated>> last_change_;
};

int shown_rating(const Glicko& glicko);

}  // namespace ferz
