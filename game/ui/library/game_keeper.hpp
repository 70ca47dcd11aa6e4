#pragma once

#include <optional>
#include <utility>

#include "store/autosave.hpp"
#include "ui/app.hpp"

namespace ferz {

/// Resumes the last game, saves the live one as it changes, and warns while saving fails.
class GameKeeper : public Feature {
public:
    explicit GameKeeper(App& app) : app_(app), autosave_(app.data_folder()) {}

    /// Puts the unfinished game on the board, if there is one.
    void resume();

    /// Puts a game from a file or the clipboard on the board.
    void open(PgnGame game, Autosave::Copy copy);

    /// The live game, with its tags.
    PgnGame live_pgn() const;

    void update() override;
    void on_game_event(const GameEvent& event) override;
    void draw_slot(Slot slot) override;
    void on_quit() override;

private:
    void on_started();
    void save();

    App& app_;
    Autosave autosave_;
    // What the next game to start is, if not a new one.
    bool resuming_ = false;
    std::optional<std::pair<SavedGame, Autosave::Copy>> opening_;

    bool changed_ = false;
    Instant last_save_;
    std::optional<StoreProblem> failure_;
};

}  // namespace ferz
