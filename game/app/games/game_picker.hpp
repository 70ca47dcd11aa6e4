#pragma once

#include <map>
#include <memory>
#include <optional>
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
    /// Before an import, whether the words were decoded rightly.
    bool asks_about_words = false;

    /// What the text was read as, if it is not Unicode; otherwise empty.
    const std::string& encoding() const;
    bool is_encoding_guessed() const { return !listing_.guessed_encoding.empty(); }
    /// The codes of the languages whose piece letters would make different games of the text.
    std::vector<std::string> possible_letters() const;
    void read_again(const ReadingOptions& options);

    void pick(std::size_t row);
    bool is_on_board() const { return on_board_ && list_.selected() != nullptr; }
    /// To a later or an earlier game of the list than the one on the board.
    bool can_step(int games) const;
    void step(int games);

    bool is_reading() const { return listing_job_.is_pending() || game_job_.is_pending(); }
    float progress() const;
    void cancel();

    void on_game_leaving();
    void update();

private:
    void take(SourceListing listing);
    void fail(const std::string& cause);
    void open(PgnGame game, const GameSummary& listed);
    void tell_encoding();

    const Services& services_;
    CurrentGame& game_;
    Storage& storage_;
    std::shared_ptr<const GameSource> source_ = std::make_shared<GameSource>();
    GameList list_;
    SourceListing listing_;
    bool is_study_ = false;
    /// The number of the game that is on the board.
    std::optional<long> on_board_;
    /// Of the last game that was opened as the source has it.
    std::uint64_t opened_revision_ = 0;
    /// By number, the games that the player has changed or saved, as they were left.
    std::map<long, CurrentGame::Bookmark> changed_;
    /// The game that `game_job_` reads.
    GameSummary picked_;
    Job<SourceListing> listing_job_{services_.executor};
    Job<ListedGame> game_job_{services_.executor};
};

}  // namespace ferz
