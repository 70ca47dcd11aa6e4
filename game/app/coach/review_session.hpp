#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/coach/chosen_analyst.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/play/current_game.hpp"
#include "coach/review_job.hpp"

namespace ferz {

/// The review of the game on the live board.
class ReviewSession {
public:
    ReviewSession(const Services& services, CurrentGame& game, ChosenAnalyst& analyst,
                  MistakePractice& mistakes)
        : services_(services), game_(game), analyst_(analyst), mistakes_(mistakes) {}

    bool can_open() const;
    bool has_begun() const { return !nodes_.empty(); }
    void open();
    void discard();

    /// Nothing while the work goes on.
    const std::optional<GameReview>& review() const { return review_; }
    float progress() const { return job_.progress(); }
    CoachWords words() const { return services_.coach_words(); }

    /// The person against the computer, and otherwise whoever sits at the bottom.
    Color own_side() const;
    bool has_own_mistakes() const { return !cards_from(*review_, own_side(), {}).empty(); }
    void try_again();

    /// How many moves of the main line lead to the board on show; none in a variation.
    std::optional<std::size_t> shown_plies() const;
    const Judgement* shown_judgement() const;
    void browse_to(std::size_t plies);

    void on_event(const GameEvent& event);
    void update();
    void decorate(BoardScene& scene) const;

private:
    void adopt(GameReview review);

    const Services& services_;
    CurrentGame& game_;
    ChosenAnalyst& analyst_;
    MistakePractice& mistakes_;
    ReviewJob job_;
    /// The main line that is being reviewed, or has been.
    std::vector<NodeId> nodes_;
    std::optional<GameReview> review_;
};

}  // namespace ferz
