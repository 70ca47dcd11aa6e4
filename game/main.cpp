#include <chrono>
#include <future>
#include <iostream>

#include "command_line.hpp"
#include "system/quit_on_signal.hpp"
#include "ui/commentary.hpp"
#include "ui/shell.hpp"

namespace {

ferz::Instant now() {
    return std::chrono::steady_clock::now();
}

std::optional<ferz::Millis> time_until(std::optional<ferz::Instant> moment) {
    return moment ? std::optional(std::chrono::ceil<ferz::Millis>(*moment - now())) : std::nullopt;
}

void run(ferz::Shell& shell) {
    while (shell.is_open()) {
        shell.refresh(now());
        auto event = ferz::Window::wait_for_event(time_until(shell.next_refresh()));
        for (; event; event = ferz::Window::wait_for_event(ferz::Millis{0})) {
            shell.handle(*event, now());
        }
    }
    shell.close();
}

int fail(const std::string& message) {
    std::cerr << "ferz: " << message << '\n';
    return 1;
}

int play(std::vector<std::string> arguments) {
    const auto launch = ferz::read_command_line(std::move(arguments));
    if (!launch) {
        return launch.error();
    }
    const ferz::Language language(launch->language.value_or(ferz::language_from_environment()));
    auto font_search = std::async(std::launch::async, ferz::find_font_files);
    auto window = ferz::Window::open(launch->size);
    if (!window) {
        return fail(
            language.format("cannot open a window: no display is available ({})", window.error()));
    }
    const ferz::FontFiles fonts = font_search.get();
    for (const ferz::FontName& font : fonts.missing) {
        std::cerr << "ferz: " << ferz::missing_font_text(language, font) << '\n';
    }
    if (!fonts.can_draw_text()) {
        return fail(language.tr("there is no other font to draw text with"));
    }
    // SDL's own handler only sets a flag, which a window asleep in wait for input may never see.
    const ferz::QuitOnSignal quit_on_signal([] { ferz::Window::post_event(SDL_QUIT); });
    ferz::Shell shell(*window, fonts, {launch->data_folder, launch->language, launch->seed}, now());
    ferz::begin(shell, *launch);
    run(shell);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return play({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}
