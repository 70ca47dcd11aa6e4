#include "ui/play/difficulty_page.hpp"

#include "opponent/levels.hpp"
#include "ui/common/level_controls.hpp"

namespace ferz {
namespace {

void draw_easier_and_harder(Widgets& ui, ComputerOpponent& opponent) {
    constexpr int step = 200;
    if (const std::optional<int> pressed =
            ui.buttons({{ui.language().tr("Easier")}, {ui.language().tr("Harder")}})) {
        opponent.set_level(clamp_rating(opponent.level() + (pressed == 0 ? -step : step)));
    }
}

}  // namespace

void draw_opponent_level(Widgets& ui, ComputerOpponent& opponent) {
    const LevelChange change =
        draw_level(ui, {opponent.level(), opponent.matches_level(), opponent.character(),
                        opponent.guest_at(opponent.level())});
    if (change.rating) {
        opponent.set_level(*change.rating);
    } else if (change.matches) {
        opponent.match_level(*change.matches);
    } else if (change.drops_character) {
        opponent.choose_opponent(opponent.level(), {});
    }
}

void draw_difficulty_page(Widgets& ui, ComputerOpponent& opponent, Navigator& navigator) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Difficulty"));
    const auto body = [&] {
        Widgets::open_at_top();
        draw_easier_and_harder(ui, opponent);
        draw_opponent_level(ui, opponent);
        ui.caption(opponent.matches_level()
                       ? language.tr("This game keeps its level, unless you change it here.")
                       : language.tr("The new level applies from your opponent's next move."));
    };
    ui.scroll_with_footer("difficulty", body, [&] {
        if (ui.button(language.tr("Back to the game"), ButtonKind::Primary)) {
            navigator.back();
        }
    });
}

}  // namespace ferz
