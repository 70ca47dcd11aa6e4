#pragma once

#include "ui/app.hpp"

namespace ferz {

/// The form for a new game. Its choices are settings, so the next form opens as this one closed.
class NewGamePage : public Page {
public:
    explicit NewGamePage(App& app) : app_(app) {}

    /// Shows the form: for a game from the end of `start`, or else from the beginning.
    void open(std::optional<GameTree> start = std::nullopt);

    void draw() override;
    std::optional<BoardScene> scene() override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    void draw_players();
    void draw_clock_choice();
    void draw_start_choice();
    GameTree start() const;
    void begin_game();

    App& app_;
    std::optional<GameTree> given_start_;
    std::optional<int> chess960_number_;
    bool custom_time_ = false;
};

}  // namespace ferz
