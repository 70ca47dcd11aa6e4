#include "ui/learn/small_game_page.hpp"

#include <string>
#include <vector>

#include "ui/company/celebration_view.hpp"
#include "ui/company/speakers.hpp"

namespace ferz {
namespace {

void draw_round_stars(Widgets& ui, int stars, float side_units) {
    const float side = ui.px(side_units);
    const Rect row =
        ui.space(ui.width(), side, ui.language().format("Stars: {} of {}", stars, most_stars));
    for (int star = 0; star < most_stars; ++star) {
        const Rect box{row.x + static_cast<float>(star) * (side + ui.px(4)), row.y, side, side};
        if (star < stars) {
            ui.draw_picture(box, emblem_of(Feat::Star));
        } else {
            ui.draw_icon(box.centre(), "star", faded(ui.palette().muted, 0.35F), side_units);
        }
    }
}

void draw_round_card(Widgets& ui, SmallGameSession& session) {
    const Language& language = ui.language();
    const std::optional<int> stars = session.stars();
    if (!stars) {
        if (!session.objection().empty()) {
            ui.card(Tone::Warning, [&] { ui.text(session.objection()); });
        }
        ui.card(Tone::Accent, [&] {
            ui.text(language.tr(session.game().rounds.at(session.round()).goal));
            ui.caption(session.standing());
        });
        return;
    }
    ui.card(*stars > 0 ? Tone::Good : Tone::Normal, [&] {
        if (*stars > 0) {
            draw_round_stars(ui, *stars, 40);
        }
        ui.text(session.standing(), Tone::Normal, Font::Bold);
        if (const std::string rule = session.third_star_rule(); !rule.empty()) {
            ui.caption(rule);
        }
    });
}

void draw_round_buttons(Widgets& ui, SmallGameSession& session) {
    const Language& language = ui.language();
    const std::optional<int> stars = session.stars();
    const char* again = language.tr_in("small game", "Again");
    if (!stars) {
        if (const auto pressed =
                ui.buttons({{.label = language.tr_in("lesson", "Hint"),
                             .enabled = session.can_hint(),
                             .icon = "hint"},
                            {.label = again, .enabled = session.has_moved(), .icon = "undo"}})) {
            *pressed == 0 ? session.ask_for_hint() : session.restart();
        }
    } else if (*stars == 0) {
        if (ui.button(again, ButtonKind::Primary)) {
            session.restart();
        }
    } else {
        const char* onward = session.is_last_round() ? language.tr_in("exercise", "Finish")
                                                     : language.tr("Next round");
        if (const auto pressed = ui.buttons({{onward, ButtonKind::Primary}, {again}})) {
            *pressed == 0 ? session.advance() : session.restart();
        }
    }
}

void draw_rules_and_rounds(Widgets& ui, SmallGameSession& session) {
    const Language& language = ui.language();
    ui.text(language.tr(session.game().rules), Tone::Muted);
    ui.section(language.tr_in("small game", "Round"));
    std::vector<std::string> numbers;
    numbers.reserve(session.game().rounds.size());
    while (numbers.size() < session.game().rounds.size()) {
        numbers.push_back(std::to_string(numbers.size() + 1));
    }
    if (int round = static_cast<int>(session.round());
        ui.choice(std::vector<std::string_view>(numbers.begin(), numbers.end()), round)) {
        session.start_round(static_cast<std::size_t>(round));
    }
    draw_round_stars(ui, session.best_stars(), 24);
}

}  // namespace

void draw_small_game_page(Widgets& ui, SmallGameSession& session) {
    ui.back_heading(ui.language().tr(session.game().title));
    ui.scroll_with_footer(
        "small game",
        [&] {
            // Under the board there may be room for only the first of the two.
            if (ui.is_under_board()) {
                draw_round_card(ui, session);
            }
            draw_companion(ui, session.host(), true);
            if (!ui.is_under_board()) {
                draw_round_card(ui, session);
            }
        },
        [&] { draw_round_buttons(ui, session); }, [&] { draw_rules_and_rounds(ui, session); });
}

}  // namespace ferz
