#pragma once

#include <optional>

#include "app/play/new_game_form.hpp"
#include "store/ladder_file.hpp"

namespace ferz {

/// Keeps the score against the characters as games end, and offers the next one to play.
class Rivals {
public:
    /// What there is to say of a finished game against a character.
    struct Outcome {
        Character character;
        PlayerResult result = PlayerResult::Draw;
        /// The trophy that this game won, if it is better than the one before.
        Trophy new_trophy = Trophy::None;
        std::optional<Character> advice;
        /// It played below its own level.
        bool was_eased = false;
    };

    Rivals(const CurrentGame& game, NewGameForm& form, LadderFile& file)
        : game_(game), form_(form), file_(file) {}

    const Ladder& ladder() const { return file_.value(); }
    /// Nothing until the game on the board has ended.
    const std::optional<Outcome>& outcome() const { return outcome_; }

    bool has_earned_star() const { return outcome_ && outcome_->new_trophy == Trophy::Unaided; }

    /// Opens the form with this opponent chosen.
    void choose(const Character& character);
    /// Starts a game against it at once, on the usual terms.
    void challenge(const Character& character);

    void on_event(const GameEvent& event);

private:
    void count_finished_game();

    const CurrentGame& game_;
    NewGameForm& form_;
    LadderFile& file_;
    std::optional<Outcome> outcome_;
};

}  // namespace ferz
