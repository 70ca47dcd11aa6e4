#include "shell/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/board_speech.hpp"
#include "platform/keys.hpp"
#include "shell/spoken_control.hpp"

namespace ferz {
namespace {

/// The panel begins with its tabs or its way back. Before them are the players' names and clocks.
std::size_t start_of_panel(const std::vector<Control>& controls) {
    return std::ranges::find_if_not(controls, is_text, &Control::role) - controls.begin();
}

std::size_t start_of_page(const std::vector<Control>& controls) {
    return start_of_panel(controls) + std::ranges::count(controls, Role::Tab, &Control::role);
}

std::string without_digits(std::string text) {
    std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
    return text;
}

std::string as_sentences(std::vector<std::string> parts) {
    std::erase(parts, "");
    // A voice pauses at the end of a line.
    return fmt::format("{}", fmt::join(parts, "\n"));
}

}  // namespace

bool Narrator::on_key(SDL_Keycode key, Uint16 modifiers, bool is_typing) {
    uses_keyboard_ = true;
    has_new_input_ = true;
    if (!services_.voice.is_speaking_on()) {
        return false;
    }
    services_.voice.hush();
    if (read_board(key)) {
        return true;
    }
    if (is_typing || holds_control(modifiers) || ui_.controls().empty()) {
        return false;
    }
    if (is_in_panel_ && (key == SDLK_F6 || key == SDLK_ESCAPE)) {
        leave_panel();
        services_.voice.speak(services_.language().tr_in("spoken", "Board"));
        return true;
    }
    if (key == SDLK_F6) {
        is_in_panel_ = true;
        move_cursor(cursor_);
        return true;
    }
    return is_in_panel_ && walk_panel(key, (modifiers & KMOD_SHIFT) != 0);
}

void Narrator::on_click() {
    uses_keyboard_ = false;
    leave_panel();
}

void Narrator::narrate() {
    const std::string already_spoken = services_.voice.take_spoken();
    if (!services_.voice.is_speaking_on()) {
        leave_panel();
        screen_ = nullptr;
        return;
    }
    ui_.start_recording();
    if (ui_.controls().empty()) {
        services_.pulse.wake_in(Millis{0});
        return;
    }
    const Screen* screen = &services_.navigator.screen();
    const bool is_another_screen = std::exchange(screen_, screen) != screen;
    if (is_another_screen) {
        texts_.clear();
    }
    const std::string news = as_sentences(
        {news_of_cursor(is_another_screen), news_of_panel(already_spoken), news_of_board()});
    if (uses_keyboard_) {
        services_.voice.speak(news);
        services_.voice.take_spoken();
    }
    has_new_input_ = false;
}

bool Narrator::walk_panel(SDL_Keycode key, bool shift) {
    if (key == SDLK_UP || (key == SDLK_TAB && shift)) {
        move_cursor(cursor_ - std::min<std::size_t>(cursor_, 1));
    } else if (key == SDLK_DOWN || key == SDLK_TAB) {
        move_cursor(cursor_ + 1);
    } else if (key == SDLK_HOME || key == SDLK_END) {
        move_cursor(key == SDLK_HOME ? start_of_panel(ui_.controls()) : ui_.controls().size());
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        ui_.read_at(Widgets::Reading{.control = cursor_, .steps = key == SDLK_LEFT ? -1 : 1});
    } else if (key == SDLK_SPACE || key == SDLK_RETURN) {
        ui_.read_at(Widgets::Reading{.control = cursor_, .presses = true});
    } else {
        // A move is being typed.
        if (key > SDLK_SPACE && (key & SDLK_SCANCODE_MASK) == 0 && key != SDLK_DELETE) {
            leave_panel();
        }
        return false;
    }
    return true;
}

bool Narrator::read_board(SDL_Keycode key) {
    if (key != SDLK_F3 && key != SDLK_F4) {
        return false;
    }
    const Language& language = services_.language();
    const Square square = board_.take_square_in_question();
    if (square == NoSquare) {
        services_.voice.speak(
            language.tr("First type a square, or choose it with Shift and the arrows."));
    } else {
        services_.voice.speak(key == SDLK_F3
                                  ? read_square(language, board_.scene(), square)
                                  : read_rank(language, board_.scene(), rank_of(square)));
    }
    return true;
}

void Narrator::move_cursor(std::size_t to) {
    cursor_ = std::min(to, ui_.controls().size() - 1);
    at_cursor_ = ui_.controls()[cursor_];
    ui_.read_at(Widgets::Reading{cursor_});
    ui_.scroll_to(cursor_);
    services_.voice.speak(spoken_control(services_.language(), at_cursor_));
}

void Narrator::leave_panel() {
    is_in_panel_ = false;
    ui_.read_at(std::nullopt);
}

std::string Narrator::news_of_panel(const std::string& already_spoken) {
    const std::vector<Control>& controls = ui_.controls();
    std::vector<std::string> news;
    std::set<std::string> texts;
    for (std::size_t index = start_of_panel(controls); index < controls.size(); ++index) {
        const std::string& text = controls[index].label;
        if (!is_text(controls[index].role) || !texts.insert(text).second) {
            continue;
        }
        // A number that changes by itself is a timer or a count, and would never stop talking.
        const bool is_known = std::ranges::any_of(texts_, [&](const std::string& old) {
            return old == text || (!has_new_input_ && without_digits(old) == without_digits(text));
        });
        if (!is_known && already_spoken.find(text) == std::string::npos) {
            news.push_back(text);
        }
    }
    texts_ = std::move(texts);
    return as_sentences(std::move(news));
}

/// Keeps the cursor on its control as the page changes around it, and tells of a new value.
std::string Narrator::news_of_cursor(bool is_another_screen) {
    const std::vector<Control>& controls = ui_.controls();
    const auto distance = [this](std::size_t index) {
        return std::max(index, cursor_) - std::min(index, cursor_);
    };
    std::optional<std::size_t> found;
    for (std::size_t index = 0; !is_another_screen && index < controls.size(); ++index) {
        if (controls[index].role == at_cursor_.role && controls[index].label == at_cursor_.label &&
            (!found || distance(index) < distance(*found))) {
            found = index;
        }
    }
    cursor_ = std::min(found.value_or(start_of_page(controls)), controls.size() - 1);
    const Control before = std::exchange(at_cursor_, controls[cursor_]);
    if (!is_in_panel_) {
        return {};
    }
    ui_.read_at(Widgets::Reading{cursor_});
    const bool has_changed = found && has_new_input_ && before.value != at_cursor_.value;
    return has_changed ? spoken_control(services_.language(), at_cursor_) : "";
}

std::string Narrator::news_of_board() {
    const Language& language = services_.language();
    const BoardScene& scene = board_.scene();
    const Gestures& hand = board_.hand();
    std::vector<std::string> news;
    if (std::exchange(square_, hand.cursor()) != hand.cursor() && square_ != NoSquare) {
        news.push_back(read_square(language, scene, square_));
    }
    if (std::exchange(selected_, hand.selected()) != hand.selected() && selected_ != NoSquare) {
        news.push_back(language.format("In hand: {}", read_square(language, scene, selected_)));
    }
    if (!std::exchange(asks_promotion_, board_.asks_promotion()) && asks_promotion_) {
        news.emplace_back(language.tr("Choose the new piece: Q for a queen, R, B or N."));
    }
    // The engine's own arrow changes all the time.
    const std::string marks = scene.evaluation ? "" : read_marks(language, scene);
    if (std::exchange(marks_, marks) != marks) {
        news.push_back(marks);
    }
    return as_sentences(std::move(news));
}

}  // namespace ferz
