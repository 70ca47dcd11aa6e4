#include "ui/games/picker_page.hpp"

#include "text/pgn_text.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/games/game_rows.hpp"

namespace ferz {
namespace {

void draw_unreadable_games(Widgets& ui, const SourceListing& listing) {
    for (const PgnError& error : listing.errors) {
        ui.card(Tone::Normal,
                [&] { ui.text(describe(error, ui.language()), Tone::Normal, Font::Small); });
    }
    if (listing.bad_games > listing.errors.size()) {
        ui.caption(ui.language().format("And {} more.", listing.bad_games - listing.errors.size()));
    }
}

void draw_picker_list(Widgets& ui, GamePicker& picker) {
    const Language& language = ui.language();
    const SourceListing& listing = picker.listing();
    const std::string games = language.plural("{} game", "{} games", picker.list().games().size());
    if (listing.bad_games > 0) {
        ui.choice_of({games, language.plural("{} unreadable", "{} unreadable", listing.bad_games)},
                     picker.shows_errors);
    } else {
        ui.caption(games);
    }
    if (picker.shows_errors) {
        ui.scroll("errors", 0, [&] { draw_unreadable_games(ui, listing); });
        return;
    }
    if (listing.cut_short) {
        ui.text(language.tr("The file holds more games than a list can show."), Tone::Warning,
                Font::Small);
    }
    draw_game_search(ui, picker.list());
    ui.scroll("games", 0, [&] {
        if (const std::optional<std::size_t> row = draw_game_rows(ui, picker.list())) {
            picker.pick(*row);
        }
    });
}

}  // namespace

void draw_picker_page(Widgets& ui, Navigator& navigator, GamePicker& picker) {
    if (ui.back_heading(ui.shortened(picker.title(), Font::Heading, ui.width() - ui.px(44)))) {
        picker.cancel();
        navigator.leave(Screen::GamePicker);
    } else if (!picker.is_reading()) {
        draw_picker_list(ui, picker);
    } else if (draw_waiting(ui, ui.language().tr("Reading the games…"), picker.progress())) {
        picker.cancel();
    }
}

}  // namespace ferz
