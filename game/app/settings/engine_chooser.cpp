#include "app/settings/engine_chooser.hpp"

#include <algorithm>

#include "external/installed_engines.hpp"
#include "external/uci_engine.hpp"
#include "store/folder_view.hpp"
#include "system/desktop.hpp"
#include "text/engine_text.hpp"

namespace ferz {
namespace {

/// A bare name is an installed program, if there is one. Other paths start at the home folder.
std::string program_path(std::string typed) {
    typed.erase(0, typed.find_first_not_of(" \t\"'"));
    typed.erase(typed.find_last_not_of(" \t\"'") + 1);
    const bool is_bare_name = !path_from(typed).has_parent_path();
    return (is_bare_name ? find_program(typed) : std::nullopt)
        .value_or(text_of(typed_path_in(home_folder(), typed)));
}

}  // namespace

void EngineChooser::open() {
    list("");
    for (const std::string& path : find_installed_engines()) {
        list(path);
    }
    list(chosen_for(Duty::Opponent));
    list(chosen_for(Duty::Analyst));
    services_.navigator.show(*this);
}

const std::string& EngineChooser::chosen_for(Duty which) const {
    return which == Duty::Opponent ? services_.settings().engine.guest
                                   : services_.settings().analyst_engine;
}

void EngineChooser::try_engine(const std::string& path) {
    if (path.empty()) {
        cancel();
        assign(duty, path);
        return;
    }
    start_unnoticed(trial_, [which = duty, path](const Watch& watch) {
        const EngineResult<UciEngine> engine = UciEngine::start({engine_command(path)}, watch.stop);
        return Trial{which, path, engine ? std::nullopt : std::optional(engine.error())};
    });
}

void EngineChooser::try_typed_path() {
    if (!typed_path.empty()) {
        try_engine(program_path(typed_path));
    }
}

void EngineChooser::update() {
    const std::optional<Trial> trial = services_.pulse.poll(trial_);
    const Language& language = services_.language();
    if (trial && trial->failure) {
        services_.notices.post({describe(*trial->failure, language) + ' ' +
                                    language.tr("Choose a program that speaks UCI."),
                                Tone::Accent});
    } else if (trial) {
        typed_path.clear();
        assign(trial->duty, trial->path);
    }
}

void EngineChooser::assign(Duty which, const std::string& path) {
    list(path);
    if (which == Duty::Opponent) {
        opponent_.choose_guest(path);
    } else {
        services_.preferences.change([&](Settings& settings) { settings.analyst_engine = path; });
    }
}

void EngineChooser::list(const std::string& path) {
    if (std::ranges::count(paths_, path) == 0) {
        paths_.push_back(path);
    }
}

}  // namespace ferz
