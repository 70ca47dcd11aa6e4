#include "ui/games/filter_menu.hpp"

namespace ferz {
namespace {

using Menu = LibraryBrowser::Menu;

// By Outcome and by Opposition.
constexpr std::array outcome_labels{mark_tr("Any result"), mark_tr("Wins"), mark_tr("Losses"),
                                    mark_tr("Draws"), mark_tr("Unfinished")};
constexpr std::array opposition_labels{mark_tr("Any opponent"), mark_tr("Computer"),
                                       mark_tr("People")};

ButtonKind lit_if(bool filtering) {
    return filtering ? ButtonKind::Primary : ButtonKind::Normal;
}

void offer_filter(Widgets& ui, LibraryBrowser& library, std::string_view label,
                  const GameFilter& filter) {
    if (ui.list_row({.title = label, .selected = filter == library.list().filter()})) {
        library.list().set_filter(filter);
        library.menu = Menu::None;
    }
}

void draw_outcomes(Widgets& ui, LibraryBrowser& library) {
    GameFilter filter = library.list().filter();
    for (std::size_t index = 0; index < outcome_labels.size(); ++index) {
        filter.outcome = static_cast<Outcome>(index);
        offer_filter(ui, library, ui.language().tr(outcome_labels[index]), filter);
    }
}

void draw_opponents(Widgets& ui, LibraryBrowser& library) {
    GameFilter filter = library.list().filter();
    filter.level.reset();
    for (std::size_t index = 0; index < opposition_labels.size(); ++index) {
        filter.opposition = static_cast<Opposition>(index);
        offer_filter(ui, library, ui.language().tr(opposition_labels[index]), filter);
    }
    filter.opposition = Opposition::Any;
    for (const LevelTally& score : library.scores()) {
        filter.level = score.level;
        offer_filter(ui, library, level_label(ui.language(), level_ratings[score.level]), filter);
    }
}

}  // namespace

bool draw_filter_menu(Widgets& ui, LibraryBrowser& library) {
    const Language& language = ui.language();
    const GameFilter& filter = library.list().filter();
    const std::string opponent =
        filter.level ? language.format("Level {}", level_ratings[*filter.level])
                     : language.tr(opposition_labels[static_cast<std::size_t>(filter.opposition)]);
    if (const std::optional<int> pressed = ui.buttons(
            {{language.tr(outcome_labels[static_cast<std::size_t>(filter.outcome)]),
              lit_if(filter.outcome != Outcome::Any)},
             {opponent, lit_if(filter.level || filter.opposition != Opposition::Any)}})) {
        const Menu menu = *pressed == 0 ? Menu::Outcomes : Menu::Opponents;
        library.menu = library.menu == menu ? Menu::None : menu;
    }
    const Menu shown = library.menu;
    if (shown == Menu::Outcomes) {
        ui.scroll("outcomes", 0, [&] { draw_outcomes(ui, library); });
    } else if (shown == Menu::Opponents) {
        ui.scroll("opponents", 0, [&] { draw_opponents(ui, library); });
    }
    return shown != Menu::None;
}

}  // namespace ferz
