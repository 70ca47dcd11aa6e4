#pragma once

#include <SDL.h>

#include <optional>
#include <string>

#include "app/application.hpp"
#include "board/finger.hpp"
#include "platform/imgui_adapter.hpp"
#include "platform/painter.hpp"
#include "platform/sprites.hpp"
#include "shell/board_control.hpp"
#include "shell/narrator.hpp"
#include "shell/window_devices.hpp"
#include "widgets/widgets.hpp"

namespace ferz {

/// Joins the application to a window: SDL's events go in, and frames come out.
class Shell {
public:
    Shell(Window& window, const FontFiles& fonts, Executor& executor, Launch launch, Moment now,
          Storage& storage = local_disk(), Speaker speaker = system_speaker());

    void handle(const SDL_Event& event, Moment now);
    /// The system has taken the finger for a gesture of its own, so it presses nothing.
    void cancel_touch();
    /// For a screen reader: brings a recorded control into sight, and does there what is asked.
    void work_control(Widgets::Reading reading, Moment now);
    /// Brings everything up to date, and draws what has changed.
    void refresh(Moment now);
    /// When `refresh` is due even with no input; never, at rest.
    std::optional<Instant> next_refresh() const { return next_refresh_; }
    /// The last frame changed nothing, and nothing is in motion.
    bool is_still() const { return is_still_; }

    Application& app() { return app_; }
    const Window& window() const { return window_; }
    WindowDevices& devices() { return devices_; }
    Widgets& widgets() { return ui_; }
    const BoardControl& board() const { return board_; }
    const Layout& layout() const { return layout_; }
    /// Part of the window, as the bytes of a PNG file.
    std::string png_of(Rect area);
    /// Where nobody looks at the window, only `png_of` need paint.
    void set_painting(bool on) { is_painting_ = on; }

private:
    // shell.cpp
    const ImDrawData& run_frame(bool is_painted = false);
    const ImDrawData& run_fresh_frame(bool is_painted);
    /// True if the picture has changed.
    bool show_frame();
    void switch_player(const Launch& launch);
    void fit_window(const BoardScene& scene);
    void show_scene(BoardScene scene);

    // shell_input.cpp
    void run_frames_for_input();
    void on_mouse(const SDL_Event& event);
    void on_finger(const SDL_TouchFingerEvent& event);
    void act_as_mouse(const Finger::Steps& steps);
    void on_key(const SDL_Keysym& key);
    void on_text(std::string_view text);
    void on_drop(const SDL_DropEvent& event);
    void set_panel_focus(bool on);

    Window& window_;
    Storage& storage_;
    Sprites sprites_;
    ImGuiAdapter imgui_;
    Painter painter_;
    Widgets ui_{imgui_, sprites_};
    WindowDevices devices_;
    /// Each player's is made in the same place, so references to it and its parts stay good.
    std::optional<Application> application_;
    Application& app_ = *application_;
    BoardControl board_;
    Narrator narrator_{app_.services, ui_, board_};

    Moment now_;
    Instant last_frame_;
    Instant last_paint_;
    std::optional<Instant> next_refresh_;
    bool is_still_ = false;
    bool is_painting_ = true;
    /// Of the last frame that was not painted.
    std::size_t fingerprint_ = 0;
    bool is_full_screen_ = false;
    float scale_ = 0;
    Layout layout_;
    /// The side of the board that the sprites were made for.
    float sprites_board_ = 0;
    int board_tenancy_ = 0;

    Finger finger_;
    /// Any other finger is ignored while this one is down.
    std::optional<SDL_FingerID> finger_id_;

    bool panel_has_focus_ = false;
    char last_letter_key_ = 0;
    /// As of the event in hand. SDL's own state is that of the last event in its queue.
    Uint16 modifiers_ = KMOD_NONE;
    /// SDL sends a dropped text a line at a time.
    std::string dropped_text_;
};

std::string missing_font_text(const Language& language, const FontName& font);

/// By the machine's own clocks.
Moment this_moment();
std::optional<Millis> time_until(std::optional<Instant> moment);

}  // namespace ferz
