#include "browser/page_input.hpp"

#include <algorithm>
#include <map>

#include "browser/page_keys.hpp"
#include "notation/code_points.hpp"
#include "notation/letters.hpp"
#include "platform/browser/canvas.hpp"

namespace ferz {
namespace {

void answer_once(Devices::TextAnswer& wanted, const std::string& text) {
    if (const Devices::TextAnswer answer = std::exchange(wanted, nullptr)) {
        answer(text);
    }
}

}  // namespace

void take_canvas_size(const PageValue& message) {
    resize_canvas({message.at("width"), message.at("height")}, message.at("ratio"));
}

void PageInput::handle(const PageValue& message, Moment now) {
    static const std::map<std::string, void (PageInput::*)(const PageValue&)> handlers{
        {"size", &PageInput::on_size},     {"mouse", &PageInput::on_mouse},
        {"finger", &PageInput::on_finger}, {"wheel", &PageInput::on_wheel},
        {"key", &PageInput::on_key},       {"text", &PageInput::on_text},
        {"paste", &PageInput::on_paste},   {"drop", &PageInput::on_drop},
        {"chosen", &PageInput::on_chosen}, {"clipboard", &PageInput::on_clipboard},
        {"hidden", &PageInput::on_hidden}, {"shown", &PageInput::on_shown},
        {"back", &PageInput::on_back},     {"control", &PageInput::on_control},
        {"square", &PageInput::on_square}};
    now_ = now;
    if (const auto found = handlers.find(message.at("kind")); found != handlers.end()) {
        (this->*found->second)(message);
    }
}

void PageInput::on_size(const PageValue& message) {
    take_canvas_size(message);
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
}

void PageInput::on_mouse(const PageValue& message) {
    const std::string phase = message.at("phase");
    if (phase == "leave") {
        send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
    } else if (phase == "move") {
        const Point at = place_of(message);
        send({.motion = {.type = SDL_MOUSEMOTION,
                         .x = static_cast<int>(at.x),
                         .y = static_cast<int>(at.y)}});
    } else {
        is_pressing_ = phase == "down";
        // SDL counts the buttons from one, and in the browser's order.
        send_button(is_pressing_ ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    static_cast<Uint8>(message.value("button", 0) + 1), place_of(message));
    }
}

void PageInput::on_finger(const PageValue& message) {
    const std::string phase = message.at("phase");
    is_pressing_ = phase == "down" || phase == "move";
    if (phase == "cancel") {
        shell_.cancel_touch();
        return;
    }
    const Point at = place_of(message);
    const WindowSize size = shell_.window().size_in_pixels();
    const Uint32 type = phase == "down" ? SDL_FINGERDOWN
                        : is_pressing_  ? SDL_FINGERMOTION
                                        : SDL_FINGERUP;
    send({.tfinger = {.type = type,
                      .fingerId = message.at("id"),
                      .x = at.x / static_cast<float>(size.width),
                      .y = at.y / static_cast<float>(size.height)}});
}

void PageInput::on_wheel(const PageValue& message) {
    send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -message.value("steps", 0)}});
}

void PageInput::on_key(const PageValue& message) {
    send({.key = {.type = message.value("down", true) ? SDL_KEYDOWN : SDL_KEYUP,
                  .keysym = keysym_of(message)}});
}

void PageInput::on_text(const PageValue& message) {
    const std::string text = message.at("text");
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t size = first_code_point(rest).size;
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        rest.copy(static_cast<char*>(event.text.text), size);
        rest.remove_prefix(size);
        send(event);
    }
}

void PageInput::on_paste(const PageValue& message) {
    paste(message.at("text"));
}

void PageInput::on_drop(const PageValue& message) {
    const bool is_file = message.contains("path");
    const std::string dropped = message.at(is_file ? "path" : "text");
    send({.drop = {.type = is_file ? SDL_DROPFILE : SDL_DROPTEXT,
                   .file = SDL_strdup(dropped.c_str())}});
    send({.drop = {.type = SDL_DROPCOMPLETE}});
}

void PageInput::on_chosen(const PageValue& message) {
    shell_.app().let_time_pass(now_);
    answer_once(shell_.devices().wanted_file, message.at("path"));
}

void PageInput::on_clipboard(const PageValue& message) {
    shell_.app().let_time_pass(now_);
    answer_once(shell_.devices().wanted_clipboard, message.at("text"));
}

void PageInput::on_hidden(const PageValue& /*message*/) {
    is_hidden_ = true;
    is_pressing_ = false;
    shell_.cancel_touch();
    Application& app = shell_.app();
    app.let_time_pass(now_);
    app.voice.hush();
    // A hidden tab may be closed with no further word. What cannot be saved has its warning.
    app.close();
}

void PageInput::on_shown(const PageValue& /*message*/) {
    is_hidden_ = false;
    // A phone may have thrown the canvas's pixels away.
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

void PageInput::on_back(const PageValue& /*message*/) {
    shell_.app().let_time_pass(now_);
    shell_.app().navigator.back();
}

void PageInput::on_control(const PageValue& message) {
    const std::string action = message.at("action");
    const std::vector<Control>& controls = shell_.widgets().controls();
    if (action == "blur") {
        if (std::ranges::any_of(controls, &Control::has_caret)) {
            tap_key(SDLK_ESCAPE);
        }
        return;
    }
    // The page may have changed since it was described.
    const std::size_t index = message.at("index");
    if (index >= controls.size() || controls[index].label != message.value("label", "")) {
        return;
    }
    if (action == "write") {
        write_in_field(index, message.at("text"));
    } else if (!controls[index].has_caret) {
        shell_.work_control({.control = index,
                             .presses = action == "press" || controls[index].role == Role::Field,
                             .steps = int{action == "more"} - int{action == "less"}},
                            now_);
    }
}

void PageInput::on_square(const PageValue& message) {
    const std::optional<Square> square = parse_square(message.value("name", ""));
    if (square && !message.contains("action") && shell_.layout().has_board()) {
        const Point at = shell_.board().geometry().centre_of(*square);
        send_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, at);
        send_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, at);
    }
}

void PageInput::send_button(Uint32 type, Uint8 button, Point at) {
    send({.button = {.type = type,
                     .button = button,
                     .x = static_cast<int>(at.x),
                     .y = static_cast<int>(at.y)}});
}

void PageInput::tap_key(SDL_Keycode key, Uint16 modifiers) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
    send({.key = {.type = SDL_KEYUP, .keysym = {.sym = key}}});
}

void PageInput::paste(std::string text) {
    text_being_pasted() = std::move(text);
    tap_key(SDLK_v, KMOD_LCTRL);
    text_being_pasted().reset();
}

/// As a player would replace it, so that the field and ImGui's copy of its text stay one.
void PageInput::write_in_field(std::size_t index, std::string text) {
    const auto has_caret = [&] {
        const std::vector<Control>& controls = shell_.widgets().controls();
        return index < controls.size() && controls[index].has_caret;
    };
    if (!has_caret()) {
        shell_.work_control({.control = index, .presses = true}, now_);
    }
    if (has_caret()) {
        tap_key(SDLK_a, KMOD_LCTRL);
        text.empty() ? tap_key(SDLK_BACKSPACE) : paste(std::move(text));
    }
}

Point PageInput::place_of(const PageValue& message) const {
    const float ratio = shell_.window().desktop_scale();
    return {message.value("x", 0.0F) * ratio, message.value("y", 0.0F) * ratio};
}

}  // namespace ferz
