#include "shell/start.hpp"

#include <algorithm>
#include <exception>
#include <iostream>
#include <sstream>
#include "system/desktop.hpp"
#include "system/quit_on_signal.hpp"

namespace ferz {
namespace {

void warn(const ProgramName& program, const std::string& message,
          std::ostream& output = std::cerr) {
    output << program.name << ": " << message << '\n';
}

/// The error says why the game could not start.
tl::expected<void, std::string> open_and_run(const ProgramName& program, const CommandLine& asked,
                                             const std::function<void(Shell&)>& run) {
    const Language language(asked.launch.language.value_or(language_from_environment()));
    Executor executor;
    Job<FontFiles> font_search(executor);
    font_search.start([](const Watch& /*watch*/) { return find_font_files(); });
    auto window = Window::open(asked.size);
    if (!window) {
        return tl::unexpected<std::string>(
            language.format("cannot open a window: no display is available ({})", window.error()));
    }
    const FontFiles fonts = font_search.wait();
    for (const FontName& font : fonts.missing) {
        warn(program, missing_font_text(language, font));
    }
    if (!fonts.can_draw_text()) {
        return tl::unexpected<std::string>(language.tr("there is no other font to draw text with"));
    }
    Shell shell(*window, fonts, executor, asked.launch, this_moment());
    const auto log_off = window->on_log_off([&shell] {
        shell.app().close();
        Window::post_event(SDL_QUIT);
    });
    run(shell);
    if (const std::string unsaved = shell.app().close(); !unsaved.empty()) {
        warn(program, unsaved);
    }
    return {};
}

}  // namespace

int run_in_window(const ProgramName& program, std::vector<std::string> arguments,
                  const std::function<void(Shell&)>& run) {
    prepare_standard_streams();
    const bool shows_errors =
        !has_standard_error() || std::ranges::count(arguments, show_errors_flag) > 0;
    std::ostringstream errors;
    int status = 1;
    try {
        if (const auto asked = read_command_line(program, std::move(arguments), errors); !asked) {
            status = asked.error();
        } else if (const auto ran = open_and_run(program, *asked, run); !ran) {
            warn(program, ran.error(), errors);
        } else {
            status = 0;
        }
    } catch (const std::exception& error) {
        warn(program, error.what(), errors);
    }
    std::cerr << errors.view();
    if (status != 0 && shows_errors) {
        release_quit_signals();
        Window::show_error("Ferz", errors.str());
    }
    return status;
}

}  // namespace ferz
