#include "ui/games/filter_menu.hpp"

namespace ferz {
namespace {

using Sheet = LibraryBrowser::Sheet;

ButtonKind lit_if(bool filtering) {
    return filtering ? ButtonKind::Primary : ButtonKind::Normal;
}

std::string shown_choice(const LibraryBrowser& library, FilterTopic topic) {
    return library.chosen_label(topic).value_or(library.choices(topic).front().label);
}

void draw_filter_buttons(Widgets& ui, LibraryBrowser& library, bool has_further) {
    using enum FilterTopic;
    const Language& language = ui.language();
    const std::optional<std::string> chosen_result = library.chosen_label(Result);
    const std::optional<std::string> chosen_opponent = library.chosen_label(Opponent);
    // The three stay in one row, so that a small window has room left for the games.
    const std::string result = chosen_result.value_or(language.tr_in("button", "Any result"));
    const float room = ui.width() - ui.measure(result, Font::Bold).x - ui.px(80);
    const std::string opponent = chosen_opponent ? ui.shortened(*chosen_opponent, Font::Bold, room)
                                                 : language.tr_in("button", "Any opponent");
    const std::vector<Button> row{
        {result, lit_if(chosen_result.has_value())},
        {opponent, lit_if(chosen_opponent.has_value())},
        icon_button("filter", language.tr("More filters"), true, lit_if(has_further))};
    const std::optional<int> pressed = ui.buttons(row);
    if (pressed == 2) {
        library.sheet = library.sheet == Sheet::FurtherTopics ? Sheet::None : Sheet::FurtherTopics;
    } else if (pressed) {
        library.toggle_choices(pressed == 0 ? Result : Opponent);
    }
}

void draw_filter_choices(Widgets& ui, LibraryBrowser& library) {
    const std::vector<FilterChoice> choices = library.choices(library.topic());
    if (choices.size() > 1 && choices.back().score.starts_with('+')) {
        ui.caption(ui.language().tr("+ wins, = draws, − losses"));
    }
    for (const FilterChoice& choice : choices) {
        if (ui.list_row({.title = choice.label,
                         .trailing = choice.score,
                         .selected = library.is_chosen(choice),
                         .holds_users_text = !choice.score.empty()})) {
            library.choose(choice);
        }
    }
}

void draw_further_topics(Widgets& ui, LibraryBrowser& library) {
    for (const FilterTopic topic : further_topics) {
        if (ui.list_row({.title = topic_name(topic, ui.language()),
                         .subtitle = shown_choice(library, topic),
                         .trailing = "→",
                         .selected = library.chosen_label(topic).has_value(),
                         .holds_users_text = topic == FilterTopic::Opening})) {
            library.toggle_choices(topic);
        }
    }
}

}  // namespace

bool draw_filter_menu(Widgets& ui, LibraryBrowser& library) {
    std::string further = library.title();
    for (const FilterTopic topic : further_topics) {
        if (const std::optional<std::string> label = library.chosen_label(topic)) {
            further += (further.empty() ? "" : " · ") + *label;
        }
    }
    draw_filter_buttons(ui, library, further != library.title());
    const Sheet shown = library.sheet;
    if (shown == Sheet::Choices) {
        ui.scroll(topic_name(library.topic(), Language()), 0,
                  [&] { draw_filter_choices(ui, library); });
    } else if (shown == Sheet::FurtherTopics) {
        ui.scroll("topics", 0, [&] { draw_further_topics(ui, library); });
    } else if (!further.empty()) {
        ui.caption(further);
        if (ui.link(ui.language().tr("Show all games"))) {
            library.show_all();
        }
    }
    return shown == Sheet::Choices || shown == Sheet::FurtherTopics;
}

}  // namespace ferz
