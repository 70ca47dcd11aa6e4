#include "ui/games/import_page.hpp"

#include "ui/common/action_buttons.hpp"
#include "ui/common/notice_cards.hpp"

namespace ferz {
namespace {

void draw_game_sites(Widgets& ui, GameImport& importer, const Actions& actions) {
    const Language& language = ui.language();
    ui.text(
        language.tr("Download your games from the site, then open the file here. Ferz "
                    "itself stays offline."));
    ui.section("Lichess");
    const bool entered =
        ui.text_field(language.tr("Lichess user name"), importer.lichess_name).entered;
    if (ui.button(language.tr("Download in the browser"), ButtonKind::Primary,
                  !importer.lichess_name.empty()) ||
        entered) {
        importer.open_lichess_export();
    }
    ui.section("Chess.com");
    ui.text(
        language.tr("Open your archive of games on the site, tick the games and press Download."));
    ui.section(language.tr("The file from either site"));
    draw_actions(ui, actions, {{ActionId::OpenFile}});
}

void draw_own_names(Widgets& ui, GameImport& importer) {
    const Language& language = ui.language();
    const std::vector<NameInGames> names = importer.names();
    if (names.empty() && importer.name_search.empty()) {
        return;
    }
    ui.section(language.tr("Which names are yours?"));
    ui.text_field(language.tr("Find a name"), importer.name_search);
    for (const NameInGames& name : names) {
        if (ui.list_row({.title = name.name,
                         .subtitle = language.plural("{} game", "{} games", name.games),
                         .trailing = name.is_the_players ? language.tr("You") : "",
                         .trailing_tone = Tone::Accent,
                         .selected = name.is_the_players,
                         .holds_users_text = true})) {
            importer.set_name(name.name, !name.is_the_players);
        }
    }
}

void draw_import_counts(Widgets& ui, const ImportReport& report) {
    const Language& language = ui.language();
    if (report.is_cut_short || report.failure) {
        ui.text(language.tr("The import was stopped. Start it again to add the rest."),
                Tone::Normal, Font::Small);
    }
    ui.text(language.format("Added: {}. Already present: {}. Unreadable: {}.", report.added,
                            report.already_present, report.unreadable),
            Tone::Normal, Font::Small);
}

}  // namespace

void draw_import_page(Widgets& ui, GameImport& importer, const Actions& actions) {
    ui.back_heading(ui.language().tr("Bring in your games"));
    ui.scroll("sites", 0, [&] {
        draw_game_sites(ui, importer, actions);
        draw_own_names(ui, importer);
    });
}

void draw_import_cards(Widgets& ui, GameImport& importer) {
    const Language& language = ui.language();
    if (const std::optional<float> progress = importer.progress()) {
        if (draw_waiting(ui, language.tr("Importing the games…"), progress)) {
            importer.cancel();
        }
        return;
    }
    const std::optional<NameInGames> name = importer.suggestion();
    if (!name && !importer.report()) {
        return;
    }
    ui.card(Tone::Normal, [&] {
        if (importer.report()) {
            draw_import_counts(ui, *importer.report());
        }
        if (!name) {
            if (ui.link(language.tr("Close"))) {
                importer.close_report();
            }
            return;
        }
        ui.text(language.format("Is {} you?", name->name));
        if (const auto answer =
                ui.buttons({{language.tr("Yes"), ButtonKind::Primary}, {language.tr("No")}})) {
            importer.set_name(name->name, answer == 0);
            importer.close_report();
        }
    });
}

}  // namespace ferz
