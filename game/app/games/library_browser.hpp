#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/board_owner.hpp"
#include "app/games/file_chooser.hpp"
#include "app/games/game_list.hpp"
#include "app/play/current_game.hpp"
#include "store/library.hpp"

namespace ferz {

/// The library as the Games tab shows it. The selected game takes the board while the live one
/// waits.
class LibraryBrowser : public BoardOwner {
public:
    enum class Part { Games, Score, Files };
    /// The list of a filter's choices that is open.
    enum class Menu { None, Outcomes, Opponents };

    LibraryBrowser(const Services& services, CurrentGame& game, FileChooser& chooser,
                   Library library)
        : services_(services), game_(game), chooser_(chooser), library_(std::move(library)) {}

    // The page edits these.
    Part part = Part::Games;
    Menu menu = Menu::None;

    void refresh();
    GameList& list() { return list_; }
    const std::vector<LevelTally>& scores() const { return scores_; }
    /// Nothing unless that work is going on.
    std::optional<float> listing_progress() const;
    std::optional<float> export_progress() const;

    /// Shows the game, and opens it if it was on show already.
    void press(std::size_t row);
    bool can_open() const { return preview_.has_value(); }
    void open_selected();
    void delete_selected();
    void export_games(std::vector<GameSummary> games);
    void cancel_export() { export_job_.cancel(); }

    void on_event(const GameEvent& event);
    void update();
    std::optional<BoardScene> scene() const override;
    void on_browse(int plies) override;

private:
    struct Preview {
        PgnGame game;
        NodeId node;
        Color bottom;
    };

    void complain(const StoreProblem& problem);

    const Services& services_;
    CurrentGame& game_;
    FileChooser& chooser_;
    Library library_;
    GameList list_;
    std::vector<LevelTally> scores_;
    bool is_stale_ = false;
    std::optional<Preview> preview_;
    /// The last that were told, so that a lasting problem does not nag.
    std::vector<StoreProblem> problems_;
    std::string export_path_;
    BackgroundJob<LibraryListing> listing_job_;
    BackgroundJob<Stored<>> export_job_;
};

}  // namespace ferz
