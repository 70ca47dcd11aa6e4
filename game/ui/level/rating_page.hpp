#pragma once

#include <optional>

#include "store/rating_file.hpp"
#include "ui/app.hpp"

namespace ferz {

/// Keeps the player's rating as games end, and shows how it has gone.
class RatingPage : public Page {
public:
    explicit RatingPage(App& app);

    const PlayerRating& rating() const { return file_.rating(); }

    /// A row in Settings that leads to this page.
    void draw_entry();

    void draw() override;
    void draw_slot(Slot slot) override;
    void on_game_event(const GameEvent& event) override;
    void on_quit() override { file_.flush(); }

private:
    void rate_finished_game();
    void draw_last_change();
    void draw_progress();

    App& app_;
    RatingFile file_;
    /// What the game on the board did to the rating, once it has ended.
    std::optional<tl::expected<int, Unrated>> last_change_;
};

}  // namespace ferz
