#pragma once

#include "coach/review_job.hpp"
#include "ui/move_list.hpp"

namespace ferz {

class MistakesPage;

/// The review of the game on the live board.
class ReviewPage : public Page {
public:
    ReviewPage(App& app, MistakesPage& mistakes) : app_(app), mistakes_(mistakes) {}

    void update() override;
    void on_game_event(const GameEvent& event) override;
    void draw_slot(Slot slot) override;
    void decorate(BoardScene& scene) override;
    bool on_shortcut(Shortcut shortcut) override;
    void draw() override;

private:
    enum class View { KeyMoments, AllMoves };

    bool can_review() const;
    void open();
    void adopt(GameReview review);
    void discard();
    /// The person against the computer, and otherwise whoever sits at the bottom.
    Color own_side() const;
    /// How many moves of the main line lead to the board on show; none in a variation.
    std::optional<std::size_t> shown_plies() const;
    const Judgement* shown_judgement() const;
    void browse_to(std::size_t plies);

    void draw_progress();
    void draw_overview(const GameReview& review);
    void draw_accuracy(const GameReview& review);
    void draw_key_moments(const GameReview& review);
    void draw_verdict(const Judgement& judgement);
    void draw_buttons(const GameReview& review);

    App& app_;
    MistakesPage& mistakes_;
    ReviewJob job_;
    /// The main line that is being reviewed, or has been.
    std::vector<NodeId> nodes_;
    std::optional<GameReview> review_;
    View view_ = View::KeyMoments;
    MoveListView moves_;
};

}  // namespace ferz
