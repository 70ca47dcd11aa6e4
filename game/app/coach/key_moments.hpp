#pragma once

#include <string>
#include <vector>

#include "app/coach/show_me.hpp"
#include "app/learn/mistake_practice.hpp"
#include "app/learn/task_board.hpp"
#include "coach/review_job.hpp"

namespace ferz {

/// Walks through one side's key moments, asking for the better move before it tells.
class KeyMoments : public TaskBoard {
public:
    KeyMoments(const Services& shared, MistakePractice& mistakes, ShowMe& show_me)
        : TaskBoard(shared), mistakes_(mistakes), show_me_(show_me) {}

    /// Shows the first. With `are_own`, answers count toward the player's practice.
    void open(std::vector<FoundFault> moments, bool are_own);
    /// Adds those of the same side that the walk lacks, as when the review has just finished.
    void extend(const std::vector<FoundFault>& moments);

    std::size_t index() const { return index_; }
    std::size_t count() const { return moments_.size(); }
    const Judgement& judgement() const { return moments_[index_].judgement; }
    /// "Move 12. You moved the knight to f3."
    std::string introduction() const;
    /// Found or given up.
    bool is_told() const { return is_solved() || is_explained_; }
    /// The board is back at the move of the game, of which the explanation speaks.
    bool is_explained() const { return is_explained_; }
    std::string explanation() const;
    /// The walk has been taken to its end.
    bool is_done() const { return is_done_; }

    void give_up();
    void explain();
    void show_me();
    ShowMe& demonstrator() const { return show_me_; }
    ShowMe::Viewer viewer() const {
        return {judgement().mover(), judgement().mover(), judgement().rating};
    }
    /// To the next, and after the last one back to the review.
    void advance() override;

    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;

private:
    CoachWords words() const { return services.coach_words().addressing(judgement().mover()); }
    void start(std::size_t index);
    void on_solved() override { record(runner().is_flawless()); }
    bool awaits_enter() const override { return is_told(); }
    void record(bool was_right);

    MistakePractice& mistakes_;
    ShowMe& show_me_;
    std::vector<FoundFault> moments_;
    std::size_t index_ = 0;
    bool are_own_ = false;
    bool is_explained_ = false;
    bool is_done_ = false;
};

}  // namespace ferz
