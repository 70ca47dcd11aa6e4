#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "app/games/file_saver.hpp"
#include "app/games/filter_choices.hpp"
#include "app/games/game_list.hpp"
#include "app/play/current_game.hpp"
#include "app/screen.hpp"
#include "store/library_choices.hpp"
#include "store/library_store.hpp"

namespace ferz {

/// The library as the Games tab shows it. The selected game takes the board while the live one
/// waits.
class LibraryBrowser : public Screen {
public:
    enum class Part { Games, Score, Files };
    /// What stands in place of the rows.
    enum class Sheet { None, Choices, FurtherTopics, Unreadable };

    /// After how many plies a game is first shown; 0 for its end.
    using PliesByGame = std::unordered_map<GameIdentity, int>;

    LibraryBrowser(const Services& services, CurrentGame& game, FileSaver& saver,
                   LibraryStore& store, const LibraryChoicesFile& choices);

    // The page edits these.
    Part part = Part::Games;
    Sheet sheet = Sheet::None;

    void refresh();
    /// Null until the library has been read. The openings in it are in the player's language.
    const std::shared_ptr<const LibraryListing>& listing() const { return store_.listing(); }
    /// For reading games on another thread.
    const Library& files() const { return store_.library(); }
    GameList& list() { return list_; }
    const LibrarySurvey& survey() const;
    /// Nothing unless the library is being read.
    std::optional<float> listing_progress() const;

    /// Opens the topic's choices, or closes them if they are open.
    void toggle_choices(FilterTopic topic);
    FilterTopic topic() const { return topic_; }
    std::vector<FilterChoice> choices(FilterTopic topic) const;
    bool is_chosen(const FilterChoice& choice) const;
    /// Nothing while the topic's first choice holds.
    std::optional<std::string> chosen_label(FilterTopic topic) const;
    void choose(const FilterChoice& choice);

    // Each goes to the list.
    void show_all();
    void show_level(const LevelTally& tally);
    void show_only(std::string title, PliesByGame games);
    /// Empty unless `show_only` holds.
    const std::string& title() const { return title_; }

    /// Shows the game, and opens it if it was on show already.
    void press(std::size_t row);
    bool can_open() const { return preview_.has_value(); }
    void open_selected();
    void delete_selected();
    void delete_game(const GameSummary& game);
    void export_games(std::vector<GameSummary> games);

    void on_event(const GameEvent& event);
    void update();
    std::optional<BoardScene> scene() const override;
    void on_browse(int plies) override;
    void on_enter() override { refresh(); }
    bool on_key(std::string_view key) override;
    bool uses_board() const override { return false; }

private:
    struct Preview {
        PgnGame game;
        NodeId node;
    };

    void prepare_listings();
    void follow_selection();
    void undo(Deletion deletion);
    void complain(const StoreProblem& problem);

    const Services& services_;
    CurrentGame& game_;
    FileSaver& saver_;
    LibraryStore& store_;
    const LibraryChoicesFile& choices_;
    /// What the listings are being prepared for.
    LibraryChoices prepared_choices_;
    Language prepared_language_;
    GameList list_;
    std::string title_;
    PliesByGame first_shown_;
    FilterTopic topic_ = FilterTopic::Result;
    /// The game that is in the preview, or on its way there.
    std::optional<GameSummary> previewed_;
    std::optional<Preview> preview_;
    Job<ListedGame> preview_job_{services_.executor};
};

}  // namespace ferz
