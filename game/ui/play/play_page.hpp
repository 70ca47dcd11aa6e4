#pragma once

#include "ui/move_list.hpp"

namespace ferz {

class HelpPage;
class NewGamePage;

/// What is happening, the moves so far, and the few buttons that apply at this moment.
class PlayPage : public Page {
public:
    PlayPage(App& app, NewGamePage& new_game_page);

    void draw() override;
    void update() override;
    void on_game_event(const GameEvent& event) override;
    bool on_shortcut(Shortcut shortcut) override;

private:
    struct Action {
        Button button;
        std::function<void()> run;
    };

    void draw_status();
    void draw_navigation();
    void draw_question();
    void draw_actions();
    void draw_row(const std::vector<Action>& actions);
    std::vector<Action> actions_in_play();
    std::vector<Action> actions_in_analysis();
    std::vector<Action> actions_after_game();
    Action play_from_here_action();

    bool has_question() const;
    void answer(bool yes);
    void draw_or_claim();
    void resign_or_rematch();
    void toggle_pause();
    void toggle_analysis();
    void play_from_here();
    void explain_escape(std::size_t index);

    App& app_;
    NewGamePage& new_game_page_;
    HelpPage& help_page_;
    MoveListView moves_;
    bool confirming_resignation_ = false;
    std::optional<Instant> turn_board_at_;
};

}  // namespace ferz
