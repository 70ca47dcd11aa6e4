#pragma once

#include "analysis/judgement.hpp"
#include "coach/analysis_job.hpp"
#include "coach/task.hpp"

namespace ferz {

/// One attempt at a problem, be it a puzzle or a mistake to try again.
class Exercise {
public:
    enum class Stage {
        Asking,
        /// The engine is judging a move other than the solution.
        Checking,
        /// The wrong move stands on the board until `retry`.
        Wrong,
        /// The move was right, and `reply` is due.
        Answered,
        Solved,
    };

    explicit Exercise(Problem problem);

    /// Plays a legal move, while Asking.
    void attempt(Move move);
    /// Collects the engine's judgement. True if the stage has changed.
    bool update();
    void reply();
    void retry();
    /// The first call points at the piece, and the second at the move.
    void ask_for_hint();

    const Problem& problem() const { return problem_; }
    Stage stage() const { return stage_; }
    Color solver() const { return problem_.position.side_to_move(); }
    /// How many moves of the solution have been played.
    std::size_t plies_played() const { return played_; }
    Position position() const;
    Move last_move() const;
    /// The next move of the solution, until it is solved.
    Move expected() const { return problem_.solution[played_]; }
    int hint_steps() const { return hint_steps_; }
    /// No wrong move and no hint so far.
    bool is_flawless() const { return is_flawless_; }
    /// Solved by a move of the player's own.
    bool found_another_way() const { return stage_ == Stage::Solved && attempt_; }
    /// While Wrong, the judgement if it shows what the move allows. One that shows what the move
    /// misses would give the answer away.
    const std::optional<Judgement>& refutation() const { return refutation_; }

private:
    Position position_on_line() const;

    Problem problem_;
    Stage stage_ = Stage::Asking;
    std::size_t played_ = 0;
    Move attempt_{};
    int hint_steps_ = 0;
    bool is_flawless_ = true;
    std::optional<Judgement> refutation_;
    AnalysisJob<Judgement> job_;
};

}  // namespace ferz
