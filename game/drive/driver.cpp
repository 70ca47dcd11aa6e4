#include "drive/driver.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <thread>

#include "notation/attempt.hpp"
#include "notation/code_points.hpp"
#include "store/store_text.hpp"
#include "system/disk.hpp"

namespace ferz {
namespace {

constexpr Millis frame_time{10};
constexpr Millis longest_press{1100};
constexpr int most_swipes = 100;
constexpr std::chrono::seconds longest_settling{10};

template <typename... Arguments>
auto refusal(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
    return tl::unexpected(fmt::format(text, std::forward<Arguments>(arguments)...));
}

Square square_or_none(std::string_view name) {
    return parse_square(name).value_or(NoSquare);
}

bool takes(const Control& control, bool setting) {
    if (setting) {
        return control.role == Role::Slider || control.role == Role::Field;
    }
    return !is_text(control.role) && control.role != Role::Progress;
}

}  // namespace

void Driver::use_no_devices() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

Driver::Driver(Shell& shell)
    : shell_(shell), start_{shell.app().pulse.now(), shell.app().pulse.wall()} {
    shell_.widgets().start_recording();
    shell_.set_painting(false);
    settle();
}

Driver::Done Driver::press(std::string_view label, Uint8 button) {
    return reach(label).map([this, button](const Control& control) {
        drag(control.rect.centre(), control.rect.centre(), button);
    });
}

Driver::Done Driver::set(std::string_view label, std::string_view value) {
    const auto control = reach(label, true);
    if (!control || control->role == Role::Slider) {
        return control.and_then([&](const Control& slider) { return slide(slider, value); });
    }
    drag(control->rect.centre(), control->rect.centre());
    stroke(SDLK_a, KMOD_CTRL);
    stroke(SDLK_BACKSPACE);
    enter_text(value);
    settle();
    return {};
}

Driver::Done Driver::slide(const Control& slider, std::string_view value) {
    const SliderRange range = *slider.range;
    int number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    if (error != std::errc() || end != value.data() + value.size() || number < range.low ||
        number > range.high || (number - range.low) % range.step != 0) {
        return refusal("\"{}\" takes {} to {} in steps of {}, not \"{}\"", slider.label, range.low,
                       range.high, range.step, value);
    }
    const float share =
        static_cast<float>(number - range.low) / static_cast<float>(range.high - range.low);
    const Point at{slider.rect.x + share * slider.rect.width, slider.rect.centre().y};
    drag(at, at);
    return {};
}

Driver::Done Driver::move(std::string_view move, Uint8 button) {
    const Square from = square_or_none(move.substr(0, 2));
    const Square to = move.size() >= 4 ? square_or_none(move.substr(2, 2)) : NoSquare;
    const std::string_view promotion = move.substr(std::min<std::size_t>(4, move.size()));
    if (from == NoSquare || to == NoSquare || promotion.size() > 1 ||
        promotion.find_first_not_of("qrbn") != std::string_view::npos) {
        return refusal("\"{}\" is no move: write it as e2e4 or e7e8q", move);
    }
    if (!shell_.layout().has_board()) {
        return refusal("this page shows no board");
    }
    const BoardGeometry board = shell_.board().geometry();
    drag(board.centre_of(from), board.centre_of(to), button);
    if (!promotion.empty() && shell_.board().asks_promotion()) {
        const std::size_t place = std::string_view("qnrb").find(promotion);
        const Point at =
            board.centre_of(shell_.board().hand().promotion_choices().at(place).square);
        drag(at, at);
    }
    return {};
}

Driver::Done Driver::click(std::string_view square, Uint8 button) {
    if (square_or_none(square) == NoSquare) {
        return refusal("\"{}\" is no square", square);
    }
    if (!shell_.layout().has_board()) {
        return refusal("this page shows no board");
    }
    const Point at = shell_.board().geometry().centre_of(square_or_none(square));
    drag(at, at, button);
    return {};
}

Driver::Done Driver::key(std::string_view chord) {
    std::string name = lower_case(chord);
    Uint16 modifiers = KMOD_NONE;
    for (bool found = true; std::exchange(found, false);) {
        for (const auto& [prefix, modifier] :
             {std::pair<std::string_view, Uint16>{"ctrl+", KMOD_LCTRL},
              {"shift+", KMOD_LSHIFT},
              {"alt+", KMOD_LALT}}) {
            if (name.starts_with(prefix)) {
                name.erase(0, prefix.size());
                modifiers |= modifier;
                found = true;
            }
        }
    }
    const SDL_Keycode code = SDL_GetKeyFromName(name == "enter" ? "return"
                                                : name == "esc" ? "escape"
                                                                : name.c_str());
    if (code == SDLK_UNKNOWN) {
        return refusal("there is no key \"{}\"", chord);
    }
    stroke(code, modifiers);
    // A keyboard sends the text of a key as well.
    if ((modifiers & (KMOD_CTRL | KMOD_ALT)) == 0 && code >= ' ' && code < SDLK_DELETE) {
        const auto letter = static_cast<char32_t>(code);
        enter_text(std::string(
            1, static_cast<char>((modifiers & KMOD_SHIFT) != 0 ? upper_case(letter) : letter)));
    }
    settle();
    return {};
}

void Driver::type(std::string_view text) {
    enter_text(text);
    settle();
}

void Driver::wait(Millis time) {
    for (const Millis end = passed_ + time; passed_ < end;) {
        Application& app = shell_.app();
        Millis step = end - passed_;
        if (app.pulse.has_work() || app.play.opponent.is_thinking()) {
            step = std::min(step, Pulse::poll_interval);
            std::this_thread::sleep_for(step);
        } else if (const std::optional<Instant> next = shell_.next_refresh()) {
            step = std::min(step,
                            std::max(frame_time, std::chrono::ceil<Millis>(*next - now().steady)));
        }
        run_frame(step);
    }
    settle();
}

Driver::Done Driver::shot(const std::string& path) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    return local_disk()
        .replace(path_from(path), shell_.png_of({0, 0, size.x, size.y}))
        .map_error([](const StoreProblem& problem) { return describe(Language(), problem); });
}

void Driver::settle() {
    const Instant deadline = this_moment().steady + longest_settling;
    // A clock in its last seconds is never still for long, and one still frame must do.
    for (run_frame(frame_time); this_moment().steady < deadline; run_frame(frame_time)) {
        if (shell_.app().pulse.is_awaiting()) {
            std::this_thread::sleep_for(frame_time);
        } else if (shell_.is_still()) {
            return;
        }
    }
}

void Driver::drag(Point from, Point to, Uint8 button) {
    if (uses_finger) {
        touch(SDL_FINGERDOWN, from);
        run_frame(button == SDL_BUTTON_RIGHT ? longest_press : frame_time);
        touch(SDL_FINGERMOTION, to);
        // It rests before it lifts, and so flings nothing.
        run_frame(12 * frame_time);
        touch(SDL_FINGERUP, to);
        settle();
        return;
    }
    const auto set_button = [&](Uint32 type, Point at) {
        send({.button = {.type = type,
                         .button = button,
                         .x = static_cast<int>(std::lround(at.x)),
                         .y = static_cast<int>(std::lround(at.y))}});
    };
    point_at(from);
    run_frame(frame_time);
    set_button(SDL_MOUSEBUTTONDOWN, from);
    point_at(to);
    set_button(SDL_MOUSEBUTTONUP, to);
    // Out of the way, so that no tooltip covers a picture.
    point_at({0, 0});
    settle();
}

void Driver::touch(Uint32 type, Point at) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    send({.tfinger = {.type = type, .x = at.x / size.x, .y = at.y / size.y}});
}

void Driver::swipe_in(Rect area, float distance) {
    // At the edge, where there is nothing to drag. A shorter stroke would be a tap.
    const Point from{
        std::min(area.right(), shell_.layout().panel.right() - shell_.widgets().px(11)) - 1,
        area.centre().y};
    const float stroke =
        std::copysign(std::max(std::abs(distance), shell_.widgets().px(16)), distance);
    const bool used_finger = std::exchange(uses_finger, true);
    drag(from, {from.x, from.y - stroke});
    uses_finger = used_finger;
}

Moment Driver::now() const {
    return {start_.steady + passed_,
            start_.wall + std::chrono::floor<std::chrono::seconds>(passed_)};
}

tl::expected<Control, std::string> Driver::reach(std::string_view label, bool for_setting) {
    // A page's own control goes before a tab of the same name.
    const auto find = [&]() -> const Control* {
        const Control* found = nullptr;
        for (const Control& control : controls()) {
            if (control.label == label && takes(control, for_setting) &&
                (found == nullptr || found->role == Role::Tab)) {
                found = &control;
            }
        }
        return found;
    };
    const auto is_hidden = [](const Control* control) {
        return control != nullptr && !control->view.contains(control->rect.centre());
    };
    for (int swipes = 0; uses_finger && is_hidden(find()); ++swipes) {
        if (swipes == most_swipes) {
            return refusal("no swipe brings \"{}\" into sight", label);
        }
        const Rect area = find()->view.height > 0 ? find()->view : shell_.layout().panel;
        swipe_in(area, find()->rect.centre().y - area.centre().y);
    }
    if (const Control* control = find(); control != nullptr && !uses_finger) {
        shell_.widgets().scroll_to(static_cast<std::size_t>(control - controls().data()));
        run_frame(frame_time);  // the scrolling itself shows a frame later
        settle();
    }
    const Control* control = find();
    if (control == nullptr) {
        return refusal("the page has no {} \"{}\"", for_setting ? "slider or field" : "control",
                       label);
    }
    if (!control->enabled) {
        return refusal("\"{}\" is disabled", label);
    }
    return *control;
}

void Driver::run_frame(Millis later) {
    passed_ += later;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        send(event);
    }
    shell_.refresh(now());
}

void Driver::stroke(SDL_Keycode key, Uint16 modifiers) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_GetScancodeFromKey(key), key, modifiers}}});
    send({.key = {.type = SDL_KEYUP, .keysym = {SDL_GetScancodeFromKey(key), key, KMOD_NONE}}});
}

void Driver::point_at(Point at) {
    send({.motion = {.type = SDL_MOUSEMOTION,
                     .x = static_cast<int>(std::lround(at.x)),
                     .y = static_cast<int>(std::lround(at.y))}});
}

void Driver::enter_text(std::string_view text) {
    while (!text.empty()) {
        const std::string_view part = cut_to(text, SDL_TEXTINPUTEVENT_TEXT_SIZE - 1);
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        part.copy(static_cast<char*>(event.text.text), part.size());
        send(event);
        text.remove_prefix(std::max<std::size_t>(part.size(), 1));
    }
}

}  // namespace ferz
