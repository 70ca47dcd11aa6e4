#pragma once

#include <memory>
#include <string>

#include "app/games/game_list.hpp"
#include "app/play/current_game.hpp"
#include "store/game_source.hpp"

namespace ferz {

/// Brings games in from a file or a text: the one game goes on the board, and several are listed
/// with whatever could not be read. Until a game is read whole, the board stays.
class GamePicker {
public:
    GamePicker(const Services& services, CurrentGame& game) : services_(services), game_(game) {}

    void load(GameSource source);
    /// Pasted or dropped.
    void load_text(const std::string& text);

    /// Whether there is a list to come back to, and of what.
    bool has_list() const { return !list_.games().empty(); }
    std::string title() const;
    GameList& list() { return list_; }
    /// Without its games, which are in the list.
    const SourceListing& listing() const { return listing_; }
    /// The page edits this.
    bool shows_errors = false;

    void pick(std::size_t row);

    bool is_reading() const { return listing_job_.is_pending() || game_job_.is_pending(); }
    float progress() const;
    void cancel();

    void update();

private:
    void take(SourceListing listing);
    void fail(const std::string& cause);
    void open(PgnGame game);

    const Services& services_;
    CurrentGame& game_;
    std::shared_ptr<const GameSource> source_ = std::make_shared<GameSource>();
    GameList list_;
    SourceListing listing_;
    BackgroundJob<SourceListing> listing_job_;
    BackgroundJob<PgnResult> game_job_;
};

}  // namespace ferz
