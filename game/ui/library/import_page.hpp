#pragma once

#include <memory>

#include "store/game_source.hpp"
#include "ui/jobs.hpp"
#include "ui/library/game_keeper.hpp"
#include "ui/library/game_list.hpp"

namespace ferz {

/// Brings games in from a file or a text: progress while it is read, then the one game on the
/// board, or a picker with whatever could not be read. Until a game is read whole, the board stays.
class ImportPage : public Page {
public:
    ImportPage(App& app, GameKeeper& keeper) : app_(app), keeper_(keeper) {}

    void load(GameSource source);

    /// Whether there is a picker to come back to, and of what.
    bool has_picker() const { return !list_.games().empty(); }
    std::string title() const;

    void update() override;
    void draw() override;
    void on_dropped_file(const std::string& path) override { load({path, {}}); }
    void on_dropped_text(const std::string& text) override;

private:
    void take(SourceListing listing);
    void fail(const std::string& cause);
    void open(PgnGame game);
    void draw_progress(float progress);
    void draw_picker();
    void draw_errors();

    App& app_;
    GameKeeper& keeper_;
    std::shared_ptr<const GameSource> source_ = std::make_shared<GameSource>();
    GameList list_;
    /// Without its games, which are in the list.
    SourceListing listing_;
    bool showing_errors_ = false;
    BackgroundJob<SourceListing> listing_task_;
    BackgroundJob<PgnResult> game_task_;
};

}  // namespace ferz
