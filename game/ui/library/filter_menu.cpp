#include "ui/library/filter_menu.hpp"

#include <array>

#include "opponent/levels.hpp"
#include "ui/library/game_list.hpp"

namespace ferz {
namespace {

// By Outcome and by Opposition.
constexpr std::array outcome_labels{mark_tr("Any result"), mark_tr("Wins"), mark_tr("Losses"),
                                    mark_tr("Draws"), mark_tr("Unfinished")};
constexpr std::array opposition_labels{mark_tr("Any opponent"), mark_tr("Computer"),
                                       mark_tr("People")};

ButtonKind lit_if(bool filtering) {
    return filtering ? ButtonKind::Primary : ButtonKind::Normal;
}

}  // namespace

bool FilterMenu::draw(App& app, GameFilter& filter, std::span<const LevelTally> played) {
    const Language& language = app.language();
    const std::string opponent =
        filter.level ? language.format("Level {}", level_ratings[*filter.level])
                     : language.tr(opposition_labels[static_cast<std::size_t>(filter.opposition)]);
    const std::optional<int> pressed = app.ui().buttons(
        {{language.tr(outcome_labels[static_cast<std::size_t>(filter.outcome)]),
          lit_if(filter.outcome != Outcome::Any)},
         {opponent, lit_if(filter.level || filter.opposition != Opposition::Any)}});
    if (pressed) {
        const List list = *pressed == 0 ? List::Outcomes : List::Opponents;
        open_ = open_ == list ? List::None : list;
    }
    const List shown = open_;
    if (shown == List::Outcomes) {
        app.ui().scroll("outcomes", 0, [&] { draw_outcomes(app, filter); });
    } else if (shown == List::Opponents) {
        app.ui().scroll("opponents", 0, [&] { draw_opponents(app, filter, played); });
    }
    return shown != List::None;
}

void FilterMenu::draw_outcomes(App& app, GameFilter& filter) {
    for (std::size_t i = 0; i < outcome_labels.size(); ++i) {
        const auto outcome = static_cast<Outcome>(i);
        if (picks(app, app.language().tr(outcome_labels[i]), filter.outcome == outcome)) {
            filter.outcome = outcome;
        }
    }
}

void FilterMenu::draw_opponents(App& app, GameFilter& filter, std::span<const LevelTally> played) {
    for (std::size_t i = 0; i < opposition_labels.size(); ++i) {
        const auto opposition = static_cast<Opposition>(i);
        if (picks(app, app.language().tr(opposition_labels[i]),
                  !filter.level && filter.opposition == opposition)) {
            filter.opposition = opposition;
            filter.level.reset();
        }
    }
    for (const LevelTally& score : played) {
        if (picks(app, level_label(app.language(), level_ratings[score.level]),
                  filter.level == score.level)) {
            filter.opposition = Opposition::Any;
            filter.level = score.level;
        }
    }
}

bool FilterMenu::picks(App& app, std::string_view label, bool chosen) {
    const bool pressed = app.ui().list_row({.title = label, .selected = chosen});
    open_ = pressed ? List::None : open_;
    return pressed;
}

}  // namespace ferz
