#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/services.hpp"
#include "app/task_screen.hpp"
#include "coach/classics.hpp"
#include "store/exercise_file.hpp"

namespace ferz {

/// Guess the move: the player goes through one side of a game, and each guess is scored.
class GuessSession : public TaskScreen {
public:
    enum class State {
        Asking,
        /// The guess stands on the board while the coach looks at it.
        Judging,
        /// The move of the game stands there instead, until the player goes on.
        Comparing,
        /// The guess was that move, and the reply is due.
        Replying,
        Finished,
    };

    /// What is said of the last guess.
    struct Told {
        std::string title;
        int points = 0;
        std::string of_guess;
        std::string of_played;
    };

    GuessSession(const Services& services, ExerciseFile& file) : services_(services), file_(file) {}

    void open(GameToGuess game);
    void open(const Classic& classic) { open(game_to_guess(services_.language(), classic)); }

    /// Out of 100; nothing until the game has been guessed to its end.
    std::optional<int> best_score(const Classic& classic) const;
    /// The easiest that has no score; null once all have.
    const Classic* next_classic() const;

    const GameToGuess& game() const { return game_; }
    State state() const { return state_; }
    int points() const { return points_; }
    int most_points() const { return full_guess_points * guesses_; }
    int matches() const { return matches_; }
    int guesses() const { return guesses_; }
    std::string prompt() const;
    const std::optional<Told>& told() const { return told_; }
    /// The author's words on the last move of each side, and at first on the game.
    std::vector<std::string> notes() const;
    /// The moves that led to the first guess.
    std::string opening_moves() const;

    bool can_hint() const { return state_ == State::Asking && !has_hint_; }
    /// Points at the piece, for one point.
    void ask_for_hint() override;
    /// Shows the move, for no points.
    void give_up_move();
    /// From Comparing to the reply, and from Finished back.
    void go_on();

    void on_update() override;
    std::optional<BoardScene> scene() const override;
    void on_move(MoveAttempt attempt) override;
    /// Looks back, and never ahead.
    void on_browse(int plies) override;

private:
    void go_on_if_due() override { go_on(); }
    NodeId next() const { return game_.tree.step(node_, 1); }
    bool has_next_move() const { return next() != node_ && !game_.tree.move(next()).is_null(); }
    std::string move_text(NodeId before, Move move) const;
    void judge(Move guess);
    void take(const JudgedGuess& judged);
    void reply();
    void finish();

    const Services& services_;
    ExerciseFile& file_;
    GameToGuess game_;
    NodeId node_ = GameTree::root;
    int plies_back_ = 0;
    State state_ = State::Asking;
    /// No move where the player gave up.
    Move guess_{};
    bool has_hint_ = false;
    std::optional<Told> told_;
    Instant reply_due_;
    int points_ = 0;
    int guesses_ = 0;
    int matches_ = 0;
    Job<JudgedGuess> judging_{services_.executor};
};

}  // namespace ferz
