#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "app/services.hpp"
#include "play/live_game.hpp"
#include "store/autosave.hpp"
#include "store/save_target.hpp"

namespace ferz {

/// The live game and its copy on disk. Every change goes through here as a command.
class CurrentGame {
public:
    using Listener = std::function<void(const GameEvent&)>;

    /// Shared with a save that is under way.
    using Places = std::shared_ptr<std::vector<GamePlace>>;

    /// All that it takes to come back to a game.
    struct Bookmark {
        SavedGame game;
        GameOrigin origin;
        Places places;
    };

    /// `listener` hears each event once it is saved. It may send commands, whose events follow.
    /// `leaving` is called before another game takes the board, and may still send commands.
    CurrentGame(const Services& services, Autosave& autosave, Listener listener,
                std::function<void()> leaving)
        : services_(services),
          autosave_(autosave),
          listener_(std::move(listener)),
          leaving_(std::move(leaving)) {}

    const LiveGame& live() const { return live_; }
    void send(const Command& command);

    /// Puts the unfinished game of the last run on the board; false if there is none.
    bool resume();
    // These replace the game, which goes to the library, and show the Play tab.
    void start(GameRecord record, GameMode mode = GameMode::Play);
    /// The same for the game that stands ready at a start, which nobody has asked for.
    void start_unasked(GameRecord record) {
        start(std::move(record));
        is_asked_for_ = false;
    }
    /// The player has started a game in this sitting, so playing it is the next step.
    bool is_asked_for() const { return is_asked_for_; }
    /// On the analysis board. It is kept in the library only once it is changed.
    void open_board(GameTree moves, Color bottom);
    /// A game from a file or the clipboard.
    void open(PgnGame game, Autosave::Copy copy);
    /// A game from the library, seen from the player's side.
    void open(PgnGame game, const GameSummary& listed);

    /// A game that was on the board before, as it was left.
    void reopen(const Bookmark& bookmark);
    Bookmark bookmark() const {
        return {{live_.record(), live_.mode()}, autosave_.origin(), places_};
    }
    /// The games on the boards of a backup.
    void adopt(std::vector<AutosavedGame> games);

    /// Where in the player's files this game came from or was saved to.
    const Places& places() const { return places_; }
    /// Changes whenever the record does.
    std::uint64_t revision() const { return revision_; }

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
    void leave();
    void publish(const GameEvents& events);
    void save();

    const Services& services_;
    Autosave& autosave_;
    Listener listener_;
    std::function<void()> leaving_;
    LiveGame live_;
    Places places_ = std::make_shared<std::vector<GamePlace>>();
    std::uint64_t revision_ = 0;
    bool has_game_ = false;
    bool is_asked_for_ = false;
    std::deque<GameEvent> unheard_;
    bool is_publishing_ = false;
    Instant last_update_;
    Instant last_save_;
};

}  // namespace ferz
