#pragma once

#include <optional>

#include "app/play/computer_opponent.hpp"

namespace ferz {

/// The one question of a first start: how well the player knows chess. It blocks nothing, and goes
/// away by itself for someone who simply plays.
class Welcome {
public:
    static constexpr int rating_of_one_who_knows_the_moves = 700;
    static constexpr int lowest_stated_rating = 400;
    static constexpr int highest_stated_rating = 2500;

    Welcome(const Services& services, const CurrentGame& game, ComputerOpponent& opponent,
            Rater& rater)
        : services_(services), game_(game), opponent_(opponent), rater_(rater) {}

    /// Call it once the first game is on the board. Only a first start is asked.
    void greet();
    bool is_asking() const { return is_asking_ && game_.live().is_on(); }

    void answer_new_to_chess();
    void answer_knows_the_moves();
    /// Goes on to ask for a rating.
    void answer_plays_already();
    /// The page edits this. Nothing until it is asked for.
    std::optional<int>& stated_rating() { return stated_rating_; }
    void confirm_rating();
    void dismiss();

    void on_event(const GameEvent& event);

private:
    /// Returns what to tell the player of it.
    Notice begin_at(int rating, bool has_coach);

    const Services& services_;
    const CurrentGame& game_;
    ComputerOpponent& opponent_;
    Rater& rater_;
    bool is_asking_ = false;
    std::optional<int> stated_rating_;
};

}  // namespace ferz
