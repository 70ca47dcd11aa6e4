// Where each of SDL's events goes.

#include <algorithm>
#include <cmath>
#include <memory>

#include "board/targets.hpp"
#include "notation/code_points.hpp"
#include "platform/keys.hpp"
#include "shell/shell.hpp"

namespace ferz {
namespace {

bool is_function_key(SDL_Keycode key) {
    return key >= SDLK_F1 && key <= SDLK_F12;
}

/// What a text field has no use for, and so works while one has the caret.
bool passes_text_fields(SDL_Keycode key, bool control) {
    const bool is_letter_or_digit =
        (key >= SDLK_a && key <= SDLK_z) || (key >= SDLK_0 && key <= SDLK_9);
    constexpr std::array editing{SDLK_a, SDLK_c, SDLK_v, SDLK_x, SDLK_y, SDLK_z};
    return is_function_key(key) ||
           (control && is_letter_or_digit && std::ranges::count(editing, key) == 0);
}

}  // namespace

void Shell::handle(const SDL_Event& event, Moment now) {
    now_ = now;
    imgui_.feed(event, window_.pixel_ratio());
    switch (event.type) {
        case SDL_MOUSEMOTION:
            on_mouse(event);
            return;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            on_finger(event.tfinger);
            return;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_EXPOSED ||
                event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
                painter_.forget();
            }
            return;
        case SDL_QUIT:
            app_.ask_to_quit();
            return;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL:
            app_.let_time_pass(now);
            on_mouse(event);
            break;
        case SDL_KEYDOWN:
            app_.let_time_pass(now);
            modifiers_ = event.key.keysym.mod;
            on_key(event.key.keysym);
            break;
        case SDL_KEYUP:
            modifiers_ = event.key.keysym.mod;
            break;
        case SDL_TEXTINPUT:
            app_.let_time_pass(now);
            on_text(static_cast<const char*>(event.text.text));
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
        case SDL_DROPCOMPLETE:
            app_.let_time_pass(now);
            on_drop(event.drop);
            break;
        default:
            return;
    }
    run_frames_for_input();
}

void Shell::cancel_touch() {
    if (std::exchange(finger_id_, std::nullopt)) {
        Finger::Steps steps = finger_.lift({-1, -1}, now_.steady, false);
        // A lift that begins with a press is a tap.
        if (!steps.empty() && steps.front().kind != PointerStep::Kind::Press) {
            act_as_mouse(steps);
        }
    }
}

void Shell::work_control(Widgets::Reading reading, Moment now) {
    now_ = now;
    ui_.scroll_to(reading.control);
    ui_.read_at(reading);
    run_frames_for_input();
    ui_.read_at(std::nullopt);
}

/// Each press and release gets frames of its own, unpainted, so that none is lost or meets a stale
/// board or a field that lacks its caret, however fast they come.
void Shell::run_frames_for_input() {
    do {
        run_frame();
    } while (ui_.awaits_caret());
    show_scene(app_.scene());
}

void Shell::on_mouse(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        if (layout_.board.contains(Widgets::pointer()) && event.wheel.y != 0) {
            app_.browse(-event.wheel.y);
        }
        return;
    }
    const bool moved = event.type == SDL_MOUSEMOTION;
    if (!moved) {
        narrator_.on_click();
        set_panel_focus(false);
    }
    const float ratio = window_.pixel_ratio();
    const Point at{static_cast<float>(moved ? event.motion.x : event.button.x) * ratio,
                   static_cast<float>(moved ? event.motion.y : event.button.y) * ratio};
    app_.act_on(board_.on_mouse(event, at, modifiers_));
}

void Shell::on_finger(const SDL_TouchFingerEvent& event) {
    const WindowSize size = window_.size_in_pixels();
    const Point at{event.x * static_cast<float>(size.width),
                   event.y * static_cast<float>(size.height)};
    if (event.type == SDL_FINGERDOWN && !finger_id_) {
        finger_id_ = event.fingerId;
        const Square square = board_.geometry().square_at(at);
        Finger::Ground ground = square != NoSquare || ui_.is_dragged_at(at) ? Finger::Ground::Handle
                                                                            : Finger::Ground::Page;
        if (square != NoSquare && can_pick_up(board_.scene(), square)) {
            ground = Finger::Ground::Piece;
        }
        finger_.touch(at, ground, ui_.px(10), now_.steady);
    } else if (event.type == SDL_FINGERMOTION && finger_id_ == event.fingerId) {
        act_as_mouse(finger_.move(at, now_.steady));
    } else if (event.type == SDL_FINGERUP && finger_id_ == event.fingerId) {
        finger_id_.reset();
        act_as_mouse(finger_.lift(at, now_.steady, !app_.preferences.settings().reduced_motion));
    }
}

void Shell::act_as_mouse(const Finger::Steps& steps) {
    using Kind = PointerStep::Kind;
    // All are aimed before any acts, since a press may change the page.
    Finger::Steps aimed = steps;
    for (PointerStep& step : aimed) {
        if (step.kind == Kind::Leave) {
            step.at = {-1, -1};
        } else if (!layout_.board.contains(step.at)) {
            step.at = ui_.aim(step.at);
        }
    }
    for (const auto& [kind, at, distance] : aimed) {
        const auto x = static_cast<int>(std::floor(at.x / window_.pixel_ratio()));
        const auto y = static_cast<int>(std::floor(at.y / window_.pixel_ratio()));
        if (kind == Kind::Scroll) {
            ui_.swipe(at, distance);
        } else if (kind == Kind::Move || kind == Kind::Leave) {
            handle({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}, now_);
        } else {
            const bool is_down = kind == Kind::Press || kind == Kind::PressRight;
            const bool is_left = kind == Kind::Press || kind == Kind::Release;
            handle({.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                               .button =
                                   static_cast<Uint8>(is_left ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT),
                               .x = x,
                               .y = y}},
                   now_);
        }
    }
}

void Shell::on_key(const SDL_Keysym& key) {
    last_letter_key_ = letter_on(key.scancode);
    const SDL_Keycode code = shortcut_key(key);
    const bool control = holds_control(key.mod);
    if (narrator_.on_key(code, key.mod, ImGui::GetIO().WantTextInput)) {
        set_panel_focus(false);
        return;
    }
    if (code == SDLK_F6) {
        set_panel_focus(!panel_has_focus_);
        return;
    }
    if (ImGui::GetIO().WantTextInput && !passes_text_fields(code, control)) {
        return;
    }
    if (panel_has_focus_ && !control && !is_function_key(code)) {
        set_panel_focus(code != SDLK_ESCAPE && last_letter_key_ == 0);
        return;
    }
    const std::optional<Gesture> gesture =
        control ? std::nullopt : board_.on_key(code, (key.mod & KMOD_SHIFT) != 0);
    if (gesture) {
        app_.act_on(*gesture);
    } else {
        app_.actions.press(chord_name(key));
    }
}

void Shell::on_text(std::string_view text) {
    const char key = std::exchange(last_letter_key_, '\0');
    if (ImGui::GetIO().WantTextInput || holds_control(modifiers_)) {
        return;
    }
    for (CodePoint next = first_code_point(text); next.size > 0; next = first_code_point(text)) {
        app_.act_on(board_.on_letter(next.code, key));
        text.remove_prefix(next.size);
    }
}

void Shell::on_drop(const SDL_DropEvent& event) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.file, SDL_free);
    if (event.type == SDL_DROPFILE) {
        app_.games.picker.load({path_from(dropped.get()), {}});
    } else if (event.type == SDL_DROPTEXT) {
        dropped_text_ += (dropped_text_.empty() ? "" : "\n") + std::string(dropped.get());
    } else if (!dropped_text_.empty()) {
        app_.games.picker.load_text(std::exchange(dropped_text_, {}));
    }
}

void Shell::set_panel_focus(bool on) {
    if (on != panel_has_focus_) {
        panel_has_focus_ = on;
        ImGuiAdapter::navigate_by_keyboard(on);
    }
}

}  // namespace ferz
