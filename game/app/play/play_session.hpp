#pragma once

#include <optional>
#include <string>

#include "app/play/new_game_form.hpp"

namespace ferz {

/// A question that waits for Yes or No, with the words for both.
struct PlayQuestion {
    std::string text;
    const char* yes;
    const char* no;
    /// Yes gives the game up.
    bool is_grave = false;
};

/// What the player does with the live game besides moving, and what is said of its events.
class PlaySession : public Screen {
public:
    PlaySession(const Services& services, CurrentGame& game, const ComputerOpponent& opponent,
                NewGameForm& form)
        : services_(services), game_(game), opponent_(opponent), form_(form) {}

    std::optional<PlayQuestion> question() const;
    void answer(bool yes);
    void ask_to_resign();
    /// At one screen the side to move is asked first, but either may have pressed the button.
    bool can_other_friend_resign() const;
    void ask_other_friend_to_resign();
    /// Only of a game that was played in Ferz.
    bool can_rematch() const;
    void rematch();
    void play_from_here();

    /// At mate and stalemate, where the king seems to have a way out.
    bool can_explain_end() const;
    void explain_end();

    void on_event(const GameEvent& event);
    void update();
    bool uses_board() const override { return true; }

private:
    void explain_escape(std::size_t index);

    const Services& services_;
    CurrentGame& game_;
    const ComputerOpponent& opponent_;
    NewGameForm& form_;
    /// The side whose resignation waits to be confirmed.
    std::optional<Color> resigning_;
    std::optional<Instant> turn_board_at_;
};

}  // namespace ferz
