#include "ui/settings/engines_page.hpp"

#include "external/installed_engines.hpp"
#include "notation/code_points.hpp"
#include "system/this_system.hpp"
#include "ui/common/notice_cards.hpp"

namespace ferz {
namespace {

std::string title_or_own(const std::string& path) {
    return path.empty() ? "Ferz" : engine_title(path);
}

void draw_engine_choices(Widgets& ui, EngineChooser& engines) {
    const Language& language = ui.language();
    ui.caption(engines.duty == EngineChooser::Duty::Opponent
                   ? language.tr("It plays at the highest level. The lower ones stay Ferz's own.")
                   : language.tr("It gives the hints, the best lines and the review."));
    std::optional<std::string> pressed;
    for (const std::string& path : engines.paths()) {
        const bool is_chosen = path == engines.chosen_for(engines.duty);
        const std::string place = path.empty() ? language.tr("Built in") : single_spaced(path);
        if (ui.list_row(
                {title_or_own(path), place, is_chosen ? "✓" : "", Tone::Accent, is_chosen, true})) {
            pressed = path;
        }
    }
    if (pressed) {
        engines.try_engine(*pressed);
    } else if (engines.paths().size() == 1) {
        ui.caption(language.tr("No other engine was found. Stockfish and GNU Chess are free."));
    }
}

void draw_path_field(Widgets& ui, EngineChooser& engines) {
    const Language& language = ui.language();
    if (engines.is_trying()) {
        if (draw_waiting(ui, language.tr("Starting the engine…"))) {
            engines.cancel();
        }
        return;
    }
    const bool entered =
        ui.text_field(language.tr("The path of a UCI engine"), engines.typed_path).entered;
    if (ui.button(language.tr("Use this engine"), ButtonKind::Normal,
                  !engines.typed_path.empty()) ||
        entered) {
        engines.try_typed_path();
    }
}

}  // namespace

void draw_engine_entries(Widgets& ui, Navigator& navigator, Screen& advanced,
                         EngineChooser& engines) {
    const Language& language = ui.language();
    if (ui.list_row({.title = language.tr("Advanced"), .trailing = "→"})) {
        navigator.show(advanced);
    }
    if (is_in_browser) {
        return;
    }
    const std::string jobs = language.format(
        "Plays: {} · analyses: {}", title_or_own(engines.chosen_for(EngineChooser::Duty::Opponent)),
        title_or_own(engines.chosen_for(EngineChooser::Duty::Analyst)));
    if (ui.list_row({.title = language.tr("Other engines"),
                     .subtitle = jobs,
                     .trailing = "→",
                     .holds_users_text = true})) {
        engines.open();
    }
}

void draw_engines_page(Widgets& ui, EngineChooser& engines) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Other engines"));
    ui.choice_of({language.tr_in("settings", "Opponent"), language.tr("Analyst")}, engines.duty);
    ui.scroll_with_footer(
        "engines", [&] { draw_engine_choices(ui, engines); },
        [&] { draw_path_field(ui, engines); });
}

}  // namespace ferz
