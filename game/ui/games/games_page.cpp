#include "ui/games/games_page.hpp"

#include "ui/common/action_buttons.hpp"

namespace ferz {
namespace {

void draw_score(Widgets& ui, LibraryBrowser& library) {
    const Language& language = ui.language();
    if (!library.survey().friends.empty()) {
        ui.section(language.tr("Between friends"));
    }
    for (const FriendsScore& score : library.survey().friends) {
        ui.text(score.text(), Tone::Normal, Font::Bold);
    }
    ui.section(language.tr("Your score against each level"));
    if (library.survey().levels.empty()) {
        ui.text(language.tr("Finish a game against the computer to see it."), Tone::Muted);
    } else {
        ui.caption(language.tr("+ wins, = draws, − losses"));
    }
    for (const LevelTally& score : library.survey().levels) {
        if (ui.list_row(
                {level_label(language, score), results_text(score.won, score.drawn, score.lost),
                 points_text(score.won, score.drawn) + " : " + points_text(score.lost, score.drawn),
                 score.won > score.lost ? Tone::Good : Tone::Muted})) {
            library.show_level(score);
        }
    }
}

void draw_backups(Widgets& ui, Backups& backups) {
    const Language& language = ui.language();
    ui.section(language.tr("Everything in one file"));
    ui.caption(language.tr("Your games, rating, lessons, puzzles, repertoire and settings."));
    if (const std::optional<float> progress = backups.progress()) {
        ui.progress(language.tr("Restore"), *progress);
    } else if (const auto pressed =
                   ui.buttons({{language.tr("Back up")}, {language.tr("Restore")}})) {
        pressed == 0 ? backups.back_up() : backups.ask_for_backup();
    }
}

void draw_file_buttons(Widgets& ui, GamesTab& models, const Actions& actions) {
    using enum ActionId;
    const Language& language = ui.language();
    if (models.picker.has_list() && ui.list_row({.title = models.picker.title(),
                                                 .subtitle = language.tr("Choose another game"),
                                                 .trailing = "→",
                                                 .holds_users_text = true})) {
        models.services.navigator.show(models.picker);
    }
    ui.section(language.tr("Bring a game or a position"));
    for (const ActionId id : {OpenFile, Paste, EditPosition}) {
        draw_actions(ui, actions, {{id}});
    }
    if (ui.button(language.tr("Bring in your games"))) {
        models.services.navigator.show(models.importer);
    }
    draw_backups(ui, models.backups);
    ui.section(language.tr("The game on the board"));
    for (const ActionId id : {SaveGame, SavePicture, CopyGame, CopyPosition}) {
        draw_actions(ui, actions, {{id}});
    }
    // A phone has nowhere to drag a file from.
    if (!ui.is_compact()) {
        ui.caption(language.tr("You can also drop a file on the window."));
    }
}

}  // namespace

void draw_games_page(Widgets& ui, GamesTab& models, const Actions& actions) {
    const Language& language = ui.language();
    LibraryBrowser& library = models.library;
    ui.choice_of({language.tr("My games"), language.tr("Score"), language.tr("Files")},
                 library.part);
    if (library.part == LibraryBrowser::Part::Games) {
        draw_library_page(ui, models);
    } else if (library.part == LibraryBrowser::Part::Score) {
        ui.scroll("score", 0, [&] { draw_score(ui, library); });
    } else {
        ui.scroll("files", 0, [&] { draw_file_buttons(ui, models, actions); });
    }
}

}  // namespace ferz
