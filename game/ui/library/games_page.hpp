#pragma once

#include "store/library.hpp"
#include "ui/library/exchange.hpp"
#include "ui/library/filter_menu.hpp"

namespace ferz {

/// "My games": the library, the score against each level, and the ways in and out.
class GamesPage : public Page {
public:
    GamesPage(App& app, GameKeeper& keeper, FileDialog& dialog, Exchange& exchange)
        : app_(app),
          keeper_(keeper),
          dialog_(dialog),
          exchange_(exchange),
          library_(app.data_folder()) {}

    void update() override;
    void draw() override;
    void on_shown() override { refresh(); }
    void on_game_event(const GameEvent& event) override;
    std::optional<BoardScene> scene() override;
    void on_browse(int plies) override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    enum class Part { Games, Score, Files };

    /// The selected game, shown on the board while the live game waits.
    struct Preview {
        PgnGame game;
        NodeId node;
        Color bottom;
    };

    void refresh();
    void draw_games();
    void draw_actions();
    void draw_score();
    bool is_previewing() const;
    void preview_selected();
    void open_selected();
    void delete_selected();
    void export_games(std::vector<GameSummary> games);

    App& app_;
    GameKeeper& keeper_;
    FileDialog& dialog_;
    Exchange& exchange_;
    Library library_;
    Part part_ = Part::Games;
    GameList list_;
    std::vector<LevelTally> scores_;
    FilterMenu filter_menu_;
    bool stale_ = false;
    std::optional<Preview> preview_;
    /// The last that was told, so that a lasting problem does not nag.
    std::vector<StoreProblem> problems_;
    std::string export_path_;
    BackgroundJob<LibraryListing> listing_task_;
    BackgroundJob<Stored<>> export_task_;
};

}  // namespace ferz
