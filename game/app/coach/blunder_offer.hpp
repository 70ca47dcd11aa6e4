#pragma once

#include <optional>
#include <string>

#include "app/coach/show_me.hpp"
#include "app/play/rater.hpp"
#include "coach/blunder_watch.hpp"

namespace ferz {

/// Coach mode: after a blunder it offers to take the move back, and tells why only when asked.
class BlunderOffer {
public:
    BlunderOffer(const Services& services, CurrentGame& game, const Rater& rater, ShowMe& show_me)
        : services_(services), game_(game), rater_(rater), show_me_(show_me) {}

    /// The last move, while the offer stands.
    const std::optional<Judgement>& blunder() const { return watch_.blunder(); }
    bool holds_computer() const { return watch_.holds_computer(); }
    /// The player's move, blunder or not, if the last update saw it judged.
    const std::optional<Judgement>& just_judged() const { return watch_.latest(); }
    /// While the offer stands.
    std::string warning() const;
    /// Empty until it is asked for.
    std::string reason() const;

    void tell_why() { tells_why_ = true; }
    void show_me();
    ShowMe& demonstrator() const { return show_me_; }
    ShowMe::Viewer viewer() const;
    void take_back();
    void play_on();

    /// True if the move must not be played yet: the offer stands, or it would be stalemate.
    bool holds_back(MoveAttempt attempt);
    void on_event(const GameEvent& event);
    void update(bool shows_live_game);
    void decorate(BoardScene& scene) const;

private:
    bool warns() const { return coach_manner(services_.settings()) != CoachManner::Silent; }

    const Services& services_;
    CurrentGame& game_;
    const Rater& rater_;
    ShowMe& show_me_;
    BlunderWatch watch_{services_.executor};
    bool tells_why_ = false;
};

}  // namespace ferz
