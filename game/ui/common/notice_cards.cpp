#include "ui/common/notice_cards.hpp"

#include <algorithm>

namespace ferz {
namespace {

void draw_notice(Widgets& ui, Notices& notices) {
    const Notice* notice = notices.shown();
    if (notice == nullptr) {
        return;
    }
    bool closes = false;
    bool acts = false;
    ui.card(notice->tone, [&] {
        const float side = ui.px(20);
        const float wrap = ui.width() - side - ui.px(8);
        const Point at = Widgets::next_place();
        ui.draw_text(at, notice->text, Font::Body, ui.palette().text, wrap);
        ui.space(wrap, ui.measure(notice->text, Font::Body, wrap).y, notice->text);
        const Point below = Widgets::next_place();
        // The target reaches into the card's padding, so that it takes no room from the words.
        const Point corner{at.x + ui.width() - side / 2, at.y + side / 2};
        const Widgets::Hit close = ui.hit_word({Role::Button, ui.language().tr("Close")},
                                               square_around(corner, ui.target(20)));
        ui.draw_icon(close.rect.centre(), "close",
                     ui.color(close.hovered ? Tone::Normal : Tone::Muted), 18);
        closes = close.pressed;
        if (notice->action) {
            Widgets::place_next_at({at.x, std::max(below.y, close.rect.bottom())});
            acts = ui.link(notice->action_label);
        }
    });
    if (acts) {
        notices.act_on_shown();
    } else if (closes) {
        notices.close_shown();
    }
}

}  // namespace

void draw_messages(Widgets& ui, Application& app) {
    if (const std::string warning = app.saving.warning(); !warning.empty()) {
        ui.card(Tone::Warning, [&] { ui.text(warning, Tone::Normal, Font::Small); });
    }
    const char* starting = ui.language().tr("Starting the engine…");
    if (app.play.opponent.is_guest_loading() && draw_waiting(ui, starting)) {
        app.play.opponent.cancel_loading();
    } else if (!app.play.opponent.is_guest_loading() && app.coach.analyst.is_loading() &&
               draw_waiting(ui, starting)) {
        app.coach.analyst.cancel_loading();
    }
    draw_notice(ui, app.notices);
}

bool draw_waiting(Widgets& ui, std::string_view what, std::optional<float> progress) {
    ui.text(what, Tone::Muted);
    if (progress) {
        ui.progress(what, *progress);
    }
    return ui.button(ui.language().tr("Cancel"));
}

}  // namespace ferz
