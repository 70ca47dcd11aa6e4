// Where each of SDL's events goes.

#include <algorithm>

#include "notation/characters.hpp"
#include "ui/shell.hpp"

namespace ferz {
namespace {

constexpr int whole_game = 1'000'000;

/// The letter on this key in the US layout, or 0.
char letter_on(SDL_Scancode key) {
    const bool is_letter = key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z;
    return is_letter ? static_cast<char>('a' + (key - SDL_SCANCODE_A)) : '\0';
}

Shortcut shortcut_of(const SDL_Keysym& pressed) {
    SDL_Keycode key = pressed.sym == SDLK_KP_ENTER ? SDLK_RETURN : pressed.sym;
    if ((key < SDLK_a || key > SDLK_z) && letter_on(pressed.scancode) != 0) {
        key = static_cast<unsigned char>(letter_on(pressed.scancode));
    }
    return {key, (pressed.mod & KMOD_CTRL) != 0, (pressed.mod & KMOD_SHIFT) != 0};
}

bool is_function_key(Shortcut shortcut) {
    return shortcut.key >= SDLK_F1 && shortcut.key <= SDLK_F12;
}

/// What a text field has no use for, and so works while one has the caret.
bool passes_text_fields(Shortcut shortcut) {
    const bool is_letter = shortcut.key >= SDLK_a && shortcut.key <= SDLK_z;
    constexpr std::array editing{SDLK_a, SDLK_c, SDLK_v, SDLK_x, SDLK_y, SDLK_z};
    return is_function_key(shortcut) ||
           (shortcut.control && is_letter && std::ranges::count(editing, shortcut.key) == 0);
}

int plies_for(SDL_Keycode key) {
    switch (key) {
        case SDLK_LEFT:
            return -1;
        case SDLK_RIGHT:
            return 1;
        case SDLK_UP:
        case SDLK_HOME:
            return -whole_game;
        case SDLK_DOWN:
        case SDLK_END:
            return whole_game;
        default:
            return 0;
    }
}

}  // namespace

void Shell::handle(const SDL_Event& event, Instant now) {
    now_ = now;
    ImGuiAdapter::feed(event, window_.pixel_ratio());
    switch (event.type) {
        case SDL_MOUSEMOTION:
            on_mouse(event);
            return;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
        case SDL_MOUSEWHEEL:
            on_mouse(event);
            break;
        case SDL_KEYDOWN:
            modifiers_ = event.key.keysym.mod;
            on_key(event.key);
            break;
        case SDL_KEYUP:
            modifiers_ = event.key.keysym.mod;
            break;
        case SDL_TEXTINPUT:
            on_text(static_cast<const char*>(event.text.text));
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
            on_drop(event.drop);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_EXPOSED ||
                event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
                painter_.forget();
            }
            return;
        case SDL_QUIT:
            open_ = false;
            return;
        default:
            return;
    }
    // Each press and release gets a frame of its own, unpainted, so that none is lost or meets a
    // stale board however fast they come.
    run_frame();
    show_scene();
}

void Shell::on_mouse(const SDL_Event& event) {
    const float ratio = window_.pixel_ratio();
    if (event.type == SDL_MOUSEWHEEL) {
        const ImVec2 pointer = ImGui::GetMousePos();
        if (layout_.board.contains({pointer.x, pointer.y})) {
            browse(-event.wheel.y);
        }
        return;
    }
    const bool moved = event.type == SDL_MOUSEMOTION;
    if (!moved) {
        set_panel_focus(false);
    }
    const Point at{static_cast<float>(moved ? event.motion.x : event.button.x) * ratio,
                   static_cast<float>(moved ? event.motion.y : event.button.y) * ratio};
    act_on(board_.on_mouse(event, at, modifiers_));
}

void Shell::on_key(const SDL_KeyboardEvent& event) {
    last_letter_key_ = letter_on(event.keysym.scancode);
    const Shortcut shortcut = shortcut_of(event.keysym);
    if (on_window_shortcut(shortcut)) {
        return;
    }
    if (ImGui::GetIO().WantTextInput && !passes_text_fields(shortcut)) {
        return;
    }
    if (panel_has_focus_ && !shortcut.control && !is_function_key(shortcut)) {
        set_panel_focus(shortcut.key != SDLK_ESCAPE && last_letter_key_ == 0);
        return;
    }
    if (const std::optional<Gesture> gesture = board_.on_key(shortcut)) {
        act_on(*gesture);
    } else if (offer_to_features(shortcut)) {
        return;
    } else if (shortcut.key == SDLK_ESCAPE && !notices_.close_one()) {
        show(Tab::Play);
    } else {
        browse(plies_for(shortcut.key));
    }
}

void Shell::on_text(std::string_view text) {
    const char key = std::exchange(last_letter_key_, '\0');
    if (ImGui::GetIO().WantTextInput || (modifiers_ & KMOD_CTRL) != 0) {
        return;
    }
    for (Character next = first_character(text); next.size > 0; next = first_character(text)) {
        act_on(board_.on_letter(next.code, key));
        text.remove_prefix(next.size);
    }
}

void Shell::on_drop(const SDL_DropEvent& event) {
    const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.file, SDL_free);
    if (event.type == SDL_DROPFILE) {
        open_file(dropped.get());
        return;
    }
    for (const auto& feature : features_) {
        feature->on_dropped_text(dropped.get());
    }
}

bool Shell::on_window_shortcut(Shortcut shortcut) {
    if (shortcut.key == SDLK_F11) {
        settings_.full_screen = !settings_.full_screen;
    } else if (shortcut.key == SDLK_F6) {
        set_panel_focus(!panel_has_focus_);
    } else if (shortcut.control && shortcut.key == SDLK_q) {
        open_ = false;
    } else if (shortcut.control && shortcut.key >= SDLK_1 && shortcut.key <= SDLK_4) {
        show(static_cast<Tab>(shortcut.key - SDLK_1));
    } else {
        return false;
    }
    return true;
}

bool Shell::offer_to_features(Shortcut shortcut) {
    if (page_->on_shortcut(shortcut)) {
        return true;
    }
    return std::ranges::any_of(features_, [&](const auto& feature) {
        return feature.get() != page_ && feature->on_shortcut(shortcut);
    });
}

void Shell::act_on(const Gesture& gesture) {
    if (gesture.attempt) {
        notices_.drop_passing();
    }
    if (!page_has_board_) {
        if (gesture.cancels_premove) {
            send(command::CancelPremove{});
        }
        if (gesture.attempt) {
            send(command::Play{*gesture.attempt});
        }
        return;
    }
    Page& page = *page_;
    if (gesture.pressed != NoSquare) {
        page.on_square(gesture.pressed);
    }
    if (gesture.attempt && board_.handling() == Handling::Free) {
        page.on_drag(gesture.attempt->from, gesture.attempt->to);
    } else if (gesture.attempt) {
        page.on_move(*gesture.attempt);
    }
}

void Shell::browse(int plies) {
    if (plies != 0 && page_has_board_) {
        page_->on_browse(plies);
    } else if (plies != 0) {
        send(command::Browse{plies == whole_game ? game_.tip() : game_.node_from_cursor(plies)});
    }
}

void Shell::set_panel_focus(bool on) {
    if (on != panel_has_focus_) {
        panel_has_focus_ = on;
        ImGuiAdapter::navigate_by_keyboard(on);
    }
}

}  // namespace ferz
