#include "ui/level/engines_page.hpp"

#include <algorithm>

#include "external/installed_engines.hpp"
#include "notation/characters.hpp"
#include "store/folder_view.hpp"
#include "system/desktop.hpp"
#include "text/engine_text.hpp"

namespace ferz {
namespace {

std::string title_or_own(const std::string& path) {
    return path.empty() ? "Ferz" : engine_title(path);
}

/// A bare name is an installed program, if there is one. Other paths start at the home folder.
std::string program_path(std::string typed) {
    typed.erase(0, typed.find_first_not_of(" \t\"'"));
    typed.erase(typed.find_last_not_of(" \t\"'") + 1);
    const bool is_bare_name = typed.find('/') == std::string::npos;
    return (is_bare_name ? find_program(typed) : std::nullopt)
        .value_or(entry_for(home_folder(), typed).path);
}

}  // namespace

void EnginesPage::update() {
    if (const std::optional<Trial> trial = poll_job(app_, trial_)) {
        if (trial->failure) {
            app_.notify({describe(*trial->failure, app_.language()) + ' ' +
                             app_.language().tr("Choose a program that speaks UCI."),
                         Tone::Accent});
        } else {
            typed_path_.clear();
            assign(trial->role, trial->path);
        }
    }
    const GameRecord& game = app_.game().record();
    if (const std::optional<Color> side = game.computer_side()) {
        app_.send(
            command::NameComputer{guest_opponent_at(app_.settings(), game.players[*side].rating)});
    }
}

void EnginesPage::draw_slot(Slot slot) {
    if (slot != Slot::Settings) {
        return;
    }
    const std::string opponent = title_or_own(chosen_for(Role::Opponent));
    const std::string analyst = title_or_own(chosen_for(Role::Analyst));
    const std::string roles = app_.language().format("Plays: {} · analyses: {}", opponent, analyst);
    if (app_.ui().list_row({app_.language().tr("Other engines"), roles, "→"})) {
        app_.show(Tab::Settings, *this);
    }
}

void EnginesPage::on_shown() {
    list("");
    for (const std::string& path : find_installed_engines()) {
        list(path);
    }
    list(chosen_for(Role::Opponent));
    list(chosen_for(Role::Analyst));
}

void EnginesPage::draw() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (ui.back_heading(language.tr("Other engines"))) {
        app_.show(Tab::Settings);
    }
    ui.choice_of("role", {language.tr_in("settings", "Opponent"), language.tr("Analyst")}, role_);
    ui.scroll_with_footer(
        "engines", [this] { draw_choices(); }, [this] { draw_path_field(); });
}

std::string& EnginesPage::chosen_for(Role role) {
    return role == Role::Opponent ? app_.settings().engine.guest : app_.settings().analyst_engine;
}

void EnginesPage::try_engine(const std::string& path) {
    if (path.empty()) {
        trial_.cancel();
        assign(role_, path);
        return;
    }
    trial_.start([role = role_, path](const Watch& watch) {
        const EngineResult<UciEngine> engine = UciEngine::start({engine_command(path)}, watch.stop);
        return Trial{role, path, engine ? std::nullopt : std::optional(engine.error())};
    });
    app_.wake_in(job_poll_interval);
}

void EnginesPage::assign(Role role, const std::string& path) {
    list(path);
    chosen_for(role) = path;
    if (role == Role::Opponent && !path.empty()) {
        app_.settings().rating = full_strength_rating;
        app_.settings().match_level = false;
    }
    app_.wake_in(Millis{0});
}

void EnginesPage::list(const std::string& path) {
    if (std::ranges::count(paths_, path) == 0) {
        paths_.push_back(path);
    }
}

void EnginesPage::draw_choices() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    ui.caption(role_ == Role::Opponent
                   ? language.tr("It plays at the highest level. The lower ones stay Ferz's own.")
                   : language.tr("It gives the hints, the best lines and the review."));
    std::optional<std::string> pressed;
    for (const std::string& path : paths_) {
        const bool is_chosen = path == chosen_for(role_);
        const std::string title = title_or_own(path);
        const std::string place = path.empty() ? language.tr("Built in") : single_spaced(path);
        ImGui::PushID(&path);
        if (ui.list_row({title, place, is_chosen ? "✓" : "", Tone::Accent, is_chosen})) {
            pressed = path;
        }
        ImGui::PopID();
    }
    if (pressed) {
        try_engine(*pressed);
    } else if (paths_.size() == 1) {
        ui.caption(language.tr("No other engine was found. Stockfish and GNU Chess are free."));
    }
}

void EnginesPage::draw_path_field() {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (trial_.is_pending()) {
        ui.text(language.tr("Starting the engine…"), Tone::Muted);
        if (ui.button(language.tr("Cancel"))) {
            trial_.cancel();
        }
        return;
    }
    ui.text_field("path", language.tr("The path of a UCI engine"), typed_path_);
    const bool entered = was_left_by_enter();
    if ((ui.button(language.tr("Use this engine"), ButtonKind::Normal, !typed_path_.empty()) ||
         entered) &&
        !typed_path_.empty()) {
        try_engine(program_path(typed_path_));
    }
}

std::string guest_opponent_at(const Settings& settings, int rating) {
    return rating >= full_strength_rating ? engine_title(settings.engine.guest) : "";
}

}  // namespace ferz
