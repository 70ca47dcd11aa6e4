#pragma once

#include <optional>
#include <string>

#include "app/play/current_game.hpp"
#include "store/rating_file.hpp"

namespace ferz {

/// Keeps the player's rating as games end.
class Rater {
public:
    /// The points won or lost. None from a provisional rating, whose jumps mean nothing.
    using Change = tl::expected<std::optional<int>, Unrated>;

    Rater(const Services& services, const CurrentGame& game, RatingFile& file)
        : services_(services), game_(game), file_(file) {}

    const PlayerRating& rating() const { return file_.rating(); }
    /// The present rating, as a whole number.
    int strength() const;
    /// What the game on the board did to the rating; nothing until it has ended.
    const std::optional<Change>& last_change() const { return last_change_; }
    /// Where the rating of a player with no rated games starts.
    void start_from(int rating) { file_.start_from(rating); }
    bool knows_player() const { return file_.is_known(); }

    void on_event(const GameEvent& event);

private:
    void rate_finished_game();

    const Services& services_;
    const CurrentGame& game_;
    RatingFile& file_;
    std::optional<Change> last_change_;
};

int shown_rating(const Glicko& glicko);
/// False while the rating is provisional: for the first games, and while they say little.
bool is_settled(const Glicko& glicko);
/// "1234", or "≈1200" while it is provisional.
std::string rating_text(const Glicko& glicko);

}  // namespace ferz
