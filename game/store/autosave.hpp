#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/autosave_file.hpp"
#include "store/game_summary.hpp"
#include "store/store.hpp"

namespace ferz {

/// Keeps one window's game on disk, and hands each finished or abandoned game to the library.
///
/// A window locks a slot: current.pgn, or current-2.pgn and so on where that is taken. A game that
/// the library cannot take waits in the slot behind the current one, so no failure and no order of
/// writes can drop it.
class Autosave : public Store {
public:
    /// Takes a slot, and gathers the games of windows that have gone.
    explicit Autosave(Path data_folder, Storage& storage = local_disk());

    /// At first the game that the slot held, if any.
    const SavedGame* current() const { return current_ ? &current_->game : nullptr; }

    /// Whether a game as it now stands is held by the library or by the file it came from.
    enum class Copy { OnlyHere, KeptElsewhere };

    /// Another game is on the board, and the last one is due for the library.
    void begin(SavedGame game, Copy copy = Copy::OnlyHere);

    /// The same for a game from the library. Once it changes, it takes that one's place there.
    void begin(SavedGame game, const GameSummary& in_library);

    /// The same for a game that was on the board earlier, and has not changed since it left.
    void begin(SavedGame game, GameOrigin copy_of);
    GameOrigin origin() const { return current_ ? current_->copy_of : GameOrigin{}; }

    /// The games of a slot in a backup. The first takes the board if it is unfinished: then true.
    bool adopt(std::vector<AutosavedGame> entries);

    /// The game on the board has changed. If it has lost anything, it goes to deleted/ as it was.
    void update(const GameRecord& record, GameMode mode);

    bool has_unsaved() const override { return unsaved_; }
    /// If the slot has been deleted under this window, the game is due to be written again.
    bool reload() override;

private:
    struct Slot {
        int number = 1;
        Lock lock;
        /// What the file held when it was last read, to notice another window's writing.
        std::optional<std::string> text;
    };

    Stored<> write_unsaved() override;
    void give_up_lost_slot();
    Path path_of(int slot) const;
    Stored<Lock> try_lock(int slot) const;
    std::optional<std::vector<AutosavedGame>> read(Slot& slot);
    void take_slot();
    Stored<> secure_slot();
    void gather_orphans();
    Stored<> file(AutosavedGame& entry);
    Stored<> write_slot();

    Path folder_;
    Storage& storage_;
    Slot slot_;
    /// The file that was last written, for its lock: scripts may test current.pgn itself.
    Lock written_;
    std::optional<AutosavedGame> current_;
    std::vector<AutosavedGame> waiting_;
    /// Of the current game, once it has been updated.
    std::optional<GameContents> contents_;
    /// States of games that are due for deleted/.
    std::vector<SavedGame> cut_;
    /// Of the current game's last such state, so that ten undos in a row keep one file.
    std::optional<GameContents> last_cut_;
    std::vector<Slot> orphans_;
    bool unsaved_ = false;
};

}  // namespace ferz
