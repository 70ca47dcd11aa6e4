#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/games/game_list.hpp"
#include "app/play/current_game.hpp"
#include "store/game_source.hpp"

namespace ferz {

/// Brings games in from a file or a text: the one game goes on the board, and several are listed
/// with whatever could not be read. Until a game is read whole, the board stays.
class GamePicker : public Screen {
public:
    GamePicker(const Services& services, CurrentGame& game, Storage& storage)
        : services_(services), game_(game), storage_(storage) {}

    void load(GameSource source);
    /// Pasted or dropped.
    void load_text(const std::string& text);
    const GameSource& source() const { return *source_; }

    /// Whether there is a list to come back to, and of what.
    bool has_list() const { return list_.games().size() + listing_.bad_games > 1; }
    std::string title() const;
    GameList& list() { return list_; }
    /// Without its games, which are in the list.
    const SourceListing& listing() const { return listing_; }
    /// Chapters to read, rather than games to keep.
    bool is_study() const { return is_study_; }

    // The page edits these.
    bool shows_errors = false;
    bool shows_encodings = false;

    /// What the text was read as, if it is not Unicode; otherwise empty.
    const std::string& encoding() const;
    /// The codes of the languages whose piece letters would make different games of the text.
    std::vector<std::string> possible_letters() const;
    void read_again(const ReadingOptions& options);

    void pick(std::size_t row);
    /// The identity that the game on the board had when it was opened from here; otherwise 0.
    GameIdentity opened_as() const { return opened_as_; }
    bool is_on_board() const { return opened_as_ != 0 && list_.selected() != nullptr; }
    /// To a later or an earlier game of the list than the one on the board.
    bool can_step(int games) const;
    void step(int games);

    bool is_reading() const { return listing_job_.is_pending() || game_job_.is_pending(); }
    float progress() const;
    void cancel();

    void on_event(const GameEvent& event);
    void update();

private:
    void take(SourceListing listing);
    void fail(const std::string& cause);
    void open(PgnGame game);
    void tell_encoding();

    const Services& services_;
    CurrentGame& game_;
    Storage& storage_;
    std::shared_ptr<const GameSource> source_ = std::make_shared<GameSource>();
    GameList list_;
    SourceListing listing_;
    bool is_study_ = false;
    GameIdentity opened_as_ = 0;
    Job<SourceListing> listing_job_{services_.executor};
    Job<ListedGame> game_job_{services_.executor};
};

}  // namespace ferz
