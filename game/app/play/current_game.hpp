#pragma once

#include <deque>
#include <functional>

#include "app/services.hpp"
#include "play/live_game.hpp"
#include "store/autosave.hpp"

namespace ferz {

/// The live game and its copy on disk. Every change goes through here as a command.
class CurrentGame {
public:
    using Listener = std::function<void(const GameEvent&)>;

    /// `listener` hears each event once it is saved. It may send commands, whose events follow.
    CurrentGame(const Services& services, Autosave& autosave, Listener listener)
        : services_(services), autosave_(autosave), listener_(std::move(listener)) {}

    const LiveGame& live() const { return live_; }
    void send(const Command& command);

    /// Puts the unfinished game of the last run on the board; false if there is none.
    bool resume();
    // These replace the game, which goes to the library, and show the Play tab.
    void start(GameRecord record, GameMode mode = GameMode::Play);
    /// On the analysis board. It is kept in the library only once it is changed.
    void open_board(GameTree moves, Color bottom);
    /// A game from a file or the clipboard.
    void open(PgnGame game, Autosave::Copy copy);
    /// A game from the library, seen from the player's side.
    void open(PgnGame game, const GameSummary& listed);

    /// Standard PGN that any program reads.
    PgnGame pgn() const;

    /// Lets time pass. A process that was stopped wakes with the game paused.
    void update();
    /// Pauses and saves.
    void close();

private:
    SavedGame as_saved(PgnGame game) const;
    /// `origin` is what `Autosave::begin` takes.
    template <typename Origin>
    void replace(SavedGame game, const Origin& origin);
    void publish(const GameEvents& events);
    void save();

    const Services& services_;
    Autosave& autosave_;
    Listener listener_;
    LiveGame live_;
    bool has_game_ = false;
    std::deque<GameEvent> unheard_;
    bool is_publishing_ = false;
    Instant last_update_;
    Instant last_save_;
};

}  // namespace ferz
