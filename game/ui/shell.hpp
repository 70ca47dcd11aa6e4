#pragma once

#include <deque>
#include <random>

#include "platform/audio.hpp"
#include "platform/painter.hpp"
#include "platform/speech.hpp"
#include "platform/sprites.hpp"
#include "platform/window.hpp"
#include "play/computer_seat.hpp"
#include "store/settings_file.hpp"
#include "ui/board_control.hpp"
#include "ui/notice_board.hpp"

namespace ferz {

class NewGamePage;

struct ShellOptions {
    std::string data_folder;
    /// For this run only.
    std::optional<LanguageId> language;
    std::uint64_t seed = 0;
};

/// The window's contents: the board, the tabs and the page on show. It holds the live game and
/// passes its events to the features.
class Shell final : public App {
public:
    Shell(Window& window, const FontFiles& fonts, ShellOptions options, Instant now);

    void handle(const SDL_Event& event, Instant now);
    /// Brings everything up to date, and draws what has changed.
    void refresh(Instant now);
    /// When `refresh` is due even with no input; never, at rest.
    std::optional<Instant> next_refresh() const { return next_refresh_; }
    bool is_open() const { return open_; }
    /// Pauses the game and lets the features save.
    void close();

    bool has_game() const { return has_game_; }
    void open_file(const std::string& path);
    const Layout& layout() const { return layout_; }

    Widgets& ui() override { return ui_; }
    const Language& language() const override { return language_; }
    Settings& settings() override { return settings_; }
    const std::string& data_folder() const override { return data_folder_; }
    Instant now() const override { return now_; }
    std::uint64_t random() override { return random_(); }
    const LiveGame& game() const override { return game_; }
    void send(const Command& command) override;
    void open_game(GameRecord record, GameMode mode) override;
    void offer_game_from(GameTree start) override;
    void hold_computer(bool held) override { computer_held_ = held; }
    std::optional<Move> try_move(const Position& position, MoveAttempt attempt) override;
    void announce(const Position& before, Move move) override;
    void play_sound(Sound sound) override { audio_.play(sound, settings_.volume); }
    bool can_speak() const override { return speech_.available(); }
    void speak(const std::string& text) override;
    void notify(Notice notice) override;
    std::string board_png() override;
    void wake_in(Millis delay) override;
    void show(Tab tab) override;
    void show(Tab tab, Page& page) override;
    bool is_shown(const Page& page) const override { return page_ == &page; }
    bool shows_live_game() const override { return !page_has_board_; }
    void draw_slot(Slot slot) override;
    void set_tab_page(Tab tab, Page& page) override;

private:
    void adopt(std::unique_ptr<Feature> feature) override;

    // shell.cpp
    void publish(const GameEvents& events);
    void attend_computer();
    void apply_settings();
    void save_settings();

    // shell_frame.cpp
    const ImDrawData& run_frame();
    void fit_window();
    void show_scene();
    void draw_panel();
    void draw_tabs();

    // shell_input.cpp
    void on_mouse(const SDL_Event& event);
    void on_key(const SDL_KeyboardEvent& event);
    void on_text(std::string_view text);
    void on_drop(const SDL_DropEvent& event);
    bool on_window_shortcut(Shortcut shortcut);
    bool offer_to_features(Shortcut shortcut);
    void act_on(const Gesture& gesture);
    void browse(int plies);
    void set_panel_focus(bool on);

    Window& window_;
    ImGuiAdapter imgui_;
    Sprites sprites_;
    Painter painter_;
    Audio audio_;
    Speech speech_;
    Widgets ui_{imgui_, sprites_};

    std::string data_folder_;
    SettingsFile settings_file_;
    Settings settings_;
    Settings applied_settings_;
    Settings saved_settings_;
    Instant next_settings_save_;
    Language language_;
    std::mt19937_64 random_;

    Instant now_;
    Instant last_frame_;
    Instant last_paint_;
    std::optional<Instant> next_refresh_;
    bool open_ = true;
    float scale_ = 0;
    Layout layout_;

    LiveGame game_;
    bool has_game_ = false;
    std::deque<GameEvent> unheard_events_;
    bool publishing_ = false;
    ComputerSeat computer_;
    bool computer_held_ = false;

    BoardControl board_{*this};
    bool page_has_board_ = false;
    NoticeBoard notices_;
    bool page_placed_notices_ = false;
    float notices_height_ = 0;
    bool panel_has_focus_ = false;
    char last_letter_key_ = 0;
    /// As of the event in hand. SDL's own state is that of the last event in its queue.
    Uint16 modifiers_ = KMOD_NONE;

    Tab tab_ = Tab::Play;
    Page* page_ = nullptr;
    std::array<Page*, 4> tab_pages_{};
    NewGamePage* new_game_page_ = nullptr;
    // Last, so that features end while all that they use is still there.
    std::vector<std::unique_ptr<Feature>> features_;
};

}  // namespace ferz
