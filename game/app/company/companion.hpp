#pragma once

#include <optional>
#include <string>

#include "app/play/current_game.hpp"
#include "company/banter.hpp"
#include "store/ladder_file.hpp"

namespace ferz {

/// The character across the board, as the panel shows it.
class Companion {
public:
    struct Presence {
        Character character;
        Mood mood;
        /// Empty while it is silent.
        std::string words;
    };

    Companion(const Services& services, const CurrentGame& game, const LadderFile& ladder)
        : services_(services), game_(game), ladder_(ladder) {}

    /// Nothing unless a character plays the game on the board.
    std::optional<Presence> presence() const;

    void on_event(const GameEvent& event);

private:
    const Services& services_;
    const CurrentGame& game_;
    const LadderFile& ladder_;
    std::optional<Banter> banter_;
    /// Only the first game of a sitting can be one that was left unfinished.
    int games_started_ = 0;
};

}  // namespace ferz
