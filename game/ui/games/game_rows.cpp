#include "ui/games/game_rows.hpp"

namespace ferz {

void draw_game_search(Widgets& ui, GameList& list) {
    if (GameFilter filter = list.filter();
        ui.text_field(ui.language().tr("Search: name, opening, date"), filter.text).changed) {
        list.set_filter(std::move(filter));
    }
}

std::optional<std::size_t> draw_game_rows(Widgets& ui, const GameList& list) {
    if (list.shown_count() == 0 && !list.games().empty()) {
        ui.text(ui.language().tr("No game matches."), Tone::Muted);
    }
    std::optional<std::size_t> pressed;
    ui.long_list(list.shown_count(), true, [&](std::size_t index) {
        const GameList::Row row = list.row(index, ui.language());
        if (ui.list_row(
                {row.title, row.subtitle, row.result, row.result_tone, row.is_selected, true})) {
            pressed = index;
        }
    });
    return pressed;
}

}  // namespace ferz
