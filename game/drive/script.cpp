#include "drive/script.hpp"

#include <nlohmann/json.hpp>

#include <charconv>

#include "notation/attempt.hpp"
#include "notation/code_points.hpp"
#include "notation/fen.hpp"
#include "notation/letters.hpp"

namespace ferz {
namespace {

using Json = nlohmann::ordered_json;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

Driver::Done wait_seconds(Driver& driver, std::string_view text) {
    constexpr double longest = 1e9;
    double seconds = -1;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
    if (error != std::errc() || end != text.data() + text.size() ||
        !(seconds >= 0 && seconds <= longest)) {
        return tl::unexpected(fmt::format("\"{}\" is no number of seconds", text));
    }
    driver.wait(std::chrono::round<Millis>(std::chrono::duration<double>(seconds)));
    return {};
}

/// `what` is a square, two squares to go from one to the other, or a label.
Driver::Done touch_named(Driver& driver, std::string_view what, Uint8 button) {
    if (parse_square(what)) {
        return driver.click(what, button);
    }
    return parse_attempt(what).to != NoSquare ? driver.move(what, button)
                                              : driver.press(what, button);
}

Driver::Done swipe_by(Driver& driver, std::string_view text) {
    int distance = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), distance);
    if (error != std::errc() || end != text.data() + text.size() || distance == 0) {
        return tl::unexpected(fmt::format("\"{}\" is no number of pixels to scroll", text));
    }
    driver.swipe(static_cast<float>(distance));
    return {};
}

Driver::Done perform(Driver& driver, std::string_view line) {
    const std::string_view verb = line.substr(0, line.find(' '));
    const std::string_view rest = trimmed(line.substr(verb.size()));
    driver.uses_finger = verb == "tap" || verb == "hold" || verb == "drag";
    if (verb == "tap" || verb == "hold") {
        return touch_named(driver, rest, verb == "tap" ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    }
    if (verb == "swipe") {
        return swipe_by(driver, rest);
    }
    if (verb == "look" || verb == "type") {
        driver.type(verb == "type" ? rest : "");
        return {};
    }
    if (const std::size_t equals = rest.find('=');
        verb == "set" && equals != std::string_view::npos) {
        return driver.set(trimmed(rest.substr(0, equals)), trimmed(rest.substr(equals + 1)));
    }
    if (verb == "press") {
        return driver.press(rest);
    }
    if (verb == "move" || verb == "drag") {
        return driver.move(rest);
    }
    if (verb == "click") {
        return driver.click(rest);
    }
    if (verb == "key") {
        return driver.key(rest);
    }
    if (verb == "wait") {
        return wait_seconds(driver, rest);
    }
    if (verb == "shot" && !rest.empty()) {
        return driver.shot(std::string(rest));
    }
    return tl::unexpected(
        fmt::format("\"{}\" is none of look, press LABEL, set LABEL = VALUE, move e2e4, click e4, "
                    "tap LABEL, hold LABEL, drag e2e4, swipe PIXELS, key KEY, type TEXT, wait "
                    "SECONDS and shot FILE",
                    line));
}

Json json_of(const Control& control) {
    Json entry{{"role", role_name(control.role)},
               {"label", control.label},
               {"value", nullptr},
               {"enabled", control.enabled}};
    std::visit(
        [&entry]<typename Value>(const Value& value) {
            if constexpr (!std::is_same_v<Value, std::monostate>) {
                entry["value"] = value;
            }
        },
        control.value);
    if (!control.detail.empty()) {
        entry["detail"] = control.detail;
    }
    return entry;
}

Json answer_to(const Driver::Done& done, Shell& shell) {
    Json answer{{"ok", done.has_value()}};
    if (!done) {
        answer["error"] = done.error();
    }
    answer["controls"] = Json::array();
    for (const Control& control : shell.widgets().controls()) {
        answer["controls"].push_back(json_of(control));
    }
    if (const std::optional<Position> position = shell.app().scene().position) {
        answer["fen"] = to_fen(*position);
    }
    if (!shell.widgets().flaws().empty()) {
        answer["flaws"] = shell.widgets().flaws();
    }
    return answer;
}

}  // namespace

void follow_script(Shell& shell, std::istream& input, std::ostream& output) {
    Driver driver(shell);
    for (std::string line; !shell.app().wants_to_quit() && std::getline(input, line);) {
        const Driver::Done done = perform(driver, trimmed(without_byte_order_mark(line)));
        output << answer_to(done, shell).dump(-1, ' ', false, Json::error_handler_t::replace)
               << '\n'
               << std::flush;
    }
}

}  // namespace ferz
