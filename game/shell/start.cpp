#include "shell/start.hpp"

#include <exception>
#include <future>
#include <iostream>
#include <sstream>
#include "system/desktop.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

void warn(const ProgramName& program, const std::string& message) {
    std::cerr << program.name << ": " << message << '\n';
}

int fail(const ProgramName& program, const std::string& message) {
    warn(program, message);
    if (!errors_reach_a_reader()) {
        Window::show_error("Ferz", capitalized(message));
    }
    return 1;
}

int open_and_run(const ProgramName& program, const CommandLine& asked,
                 const std::function<void(Shell&)>& run) {
    const Language language(asked.launch.language.value_or(language_from_environment()));
    auto font_search = std::async(std::launch::async, find_font_files);
    auto window = Window::open(asked.size);
    if (!window) {
        return fail(program, language.format("cannot open a window: no display is available ({})",
                                             window.error()));
    }
    const FontFiles fonts = font_search.get();
    for (const FontName& font : fonts.missing) {
        warn(program, missing_font_text(language, font));
    }
    if (!fonts.can_draw_text()) {
        return fail(program, language.tr("there is no other font to draw text with"));
    }
    Shell shell(*window, fonts, asked.launch, this_moment());
    run(shell);
    if (const std::string unsaved = shell.app().close(); !unsaved.empty()) {
        warn(program, unsaved);
    }
    return 0;
}

}  // namespace

int run_in_window(const ProgramName& program, std::vector<std::string> arguments,
                  const std::function<void(Shell&)>& run) {
    prepare_standard_streams();
    try {
        std::ostringstream complaint;
        const auto asked = read_command_line(program, std::move(arguments), complaint);
        std::cerr << complaint.view();
        if (!complaint.view().empty() && !errors_reach_a_reader()) {
            Window::show_error("Ferz", complaint.str());
        }
        return asked ? open_and_run(program, *asked, run) : asked.error();
    } catch (const std::exception& error) {
        return fail(program, error.what());
    }
}

}  // namespace ferz
