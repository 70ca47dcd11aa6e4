#include "ui/games/games_page.hpp"

#include "ui/common/action_buttons.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/games/filter_menu.hpp"
#include "ui/games/game_rows.hpp"
#include "ui/settings/rating_page.hpp"

namespace ferz {
namespace {

void draw_library_buttons(Widgets& ui, LibraryBrowser& library) {
    const Language& language = ui.language();
    if (const std::optional<float> progress = library.export_progress()) {
        if (draw_waiting(ui, language.tr("Export"), progress)) {
            library.cancel_export();
        }
        return;
    }
    if (const GameSummary* selected = library.list().selected()) {
        const auto pressed =
            ui.buttons({{language.tr("Open"), ButtonKind::Primary, library.can_open()},
                        {language.tr("Export")},
                        {language.tr("Delete")}});
        if (pressed == 0) {
            library.open_selected();
        } else if (pressed == 1) {
            library.export_games({*selected});
        } else if (pressed == 2) {
            library.delete_selected();
        }
    }
    const std::size_t count = library.list().shown_count();
    if (count > 1 &&
        ui.link(language.plural("Export {} game to a file", "Export {} games to a file", count))) {
        library.export_games(library.list().shown_games());
    }
}

void draw_library(Widgets& ui, LibraryBrowser& library) {
    const Language& language = ui.language();
    if (library.list().games().empty()) {
        if (const std::optional<float> progress = library.listing_progress()) {
            ui.progress(language.tr("Reading the games…"), *progress);
        } else {
            ui.text(language.tr("Every game that you finish, or leave for another, is kept here."),
                    Tone::Muted);
        }
        return;
    }
    draw_game_search(ui, library.list());
    if (draw_filter_menu(ui, library)) {
        return;
    }
    const auto rows = [&] {
        if (const std::optional<std::size_t> row = draw_game_rows(ui, library.list())) {
            library.press(*row);
        }
    };
    ui.scroll_with_footer("games", rows, [&] { draw_library_buttons(ui, library); });
}

void draw_score(Widgets& ui, LibraryBrowser& library, const PlayerRating& rating) {
    const Language& language = ui.language();
    if (!rating.games().empty()) {
        ui.section(language.tr("Your rating"));
        draw_rating_progress(ui, rating);
    }
    ui.section(language.tr("Your score against each level"));
    if (library.scores().empty()) {
        ui.text(language.tr("Finish a game against the computer to see it."), Tone::Muted);
    } else {
        ui.caption(language.tr("+ wins, = draws, − losses"));
    }
    for (const LevelTally& score : library.scores()) {
        const auto points = [&](int wins) {
            const int whole = wins + score.drawn / 2;
            const bool half = score.drawn % 2 == 1;
            return (whole > 0 || !half ? std::to_string(whole) : "") + (half ? "½" : "");
        };
        if (ui.list_row({level_label(language, level_ratings[score.level]),
                         fmt::format("+{}  ={}  −{}", score.won, score.drawn, score.lost),
                         points(score.won) + " : " + points(score.lost),
                         score.won > score.lost ? Tone::Good : Tone::Muted})) {
            library.list().set_filter({.level = score.level});
            library.part = LibraryBrowser::Part::Games;
        }
    }
}

void draw_file_buttons(Widgets& ui, Navigator& navigator, const GamePicker& picker,
                       const Actions& actions) {
    using enum ActionId;
    const Language& language = ui.language();
    if (picker.has_list() && ui.list_row({.title = picker.title(),
                                          .subtitle = language.tr("Choose another game"),
                                          .trailing = "→",
                                          .holds_users_text = true})) {
        navigator.show(Screen::GamePicker);
    }
    ui.section(language.tr("Bring a game or a position"));
    for (const ActionId id : {OpenFile, Paste, EditPosition}) {
        draw_actions(ui, actions, {{id}});
    }
    ui.section(language.tr("The game on the board"));
    for (const ActionId id : {SaveGame, SavePicture, CopyGame, CopyPosition}) {
        draw_actions(ui, actions, {{id}});
    }
    ui.caption(language.tr("You can also drop a file on the window."));
}

}  // namespace

void draw_games_page(Widgets& ui, Navigator& navigator, LibraryBrowser& library,
                     const GamePicker& picker, const PlayerRating& rating, const Actions& actions) {
    const Language& language = ui.language();
    ui.choice_of({language.tr("My games"), language.tr("Score"), language.tr("Files")},
                 library.part);
    if (library.part == LibraryBrowser::Part::Games) {
        draw_library(ui, library);
    } else if (library.part == LibraryBrowser::Part::Score) {
        ui.scroll("score", 0, [&] { draw_score(ui, library, rating); });
    } else {
        ui.scroll("files", 0, [&] { draw_file_buttons(ui, navigator, picker, actions); });
    }
}

}  // namespace ferz
