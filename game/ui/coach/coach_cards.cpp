#include "ui/coach/coach_cards.hpp"

namespace ferz {
namespace {

/// True when it is pressed.
bool draw_best_line(Widgets& ui, const LiveEvaluation::ShownLine& line, bool can_be_played) {
    const Widgets::Hit row =
        ui.hit({Role::Row, line.moves, {}, can_be_played, line.score}, ui.width(), ui.px(24));
    if (row.hovered && can_be_played) {
        ui.draw_box(row.rect, ui.palette().control, 6);
    }
    const float score_width = ui.px(48);
    const float top = row.rect.y + ui.px(3);
    ui.draw_text({row.rect.x + ui.px(4), top}, line.score, Font::Small, ui.palette().text);
    ui.draw_text({row.rect.x + score_width, top},
                 ui.shortened(line.moves, Font::Small, row.rect.width - score_width), Font::Small,
                 ui.palette().muted);
    return row.pressed;
}

}  // namespace

void draw_blunder_offer(Widgets& ui, BlunderOffer& offer) {
    if (!offer.blunder()) {
        return;
    }
    const Language& language = ui.language();
    ui.card(Tone::Warning, [&] {
        if (const std::string reason = offer.reason(); !reason.empty()) {
            ui.text(reason);
            if (ui.link(language.tr("Show me"))) {
                offer.show_me();
            }
        } else {
            ui.text(language.tr("That move is a serious mistake. Would you like to think again?"));
            if (ui.link(language.tr("Why?"))) {
                offer.tell_why();
            }
        }
        const std::optional<int> pressed =
            ui.buttons({{language.tr_in("coach", "Take it back"), ButtonKind::Primary},
                        {language.tr_in("coach", "Keep it")}});
        if (pressed) {
            *pressed == 0 ? offer.take_back() : offer.play_on();
        }
    });
}

void draw_advice(Widgets& ui, Advisor& advisor) {
    if (const std::string answer = advisor.answer(); !answer.empty()) {
        ui.card(advisor.warns() ? Tone::Warning : Tone::Accent, [&] {
            ui.text(answer);
            if (advisor.can_show() && ui.link(ui.language().tr("Show me"))) {
                advisor.show_me();
            }
        });
    }
}

void draw_evaluation(Widgets& ui, LiveEvaluation& evaluation) {
    const Language& language = ui.language();
    const std::string guest = evaluation.guest_name();
    if (bool on = evaluation.is_on_in_analysis();
        evaluation.is_analysing() &&
        ui.toggle(guest.empty() ? language.tr("Evaluation and best lines")
                                : language.format("Analysis by {}", guest),
                  on)) {
        evaluation.switch_in_analysis(on);
    }
    if (!evaluation.shows_lines()) {
        return;
    }
    const std::vector<LiveEvaluation::ShownLine> lines = evaluation.lines();
    std::optional<std::size_t> pressed;
    ui.spaced(0, [&] {
        for (std::size_t index = 0; index < LiveEvaluation::line_count; ++index) {
            if (index >= lines.size()) {
                ui.space(ui.width(), ui.px(24));  // so that the move list below stays still
            } else if (draw_best_line(ui, lines[index], evaluation.is_analysing())) {
                pressed = index;
            }
        }
    });
    if (pressed) {
        evaluation.play(*pressed);
    }
}

}  // namespace ferz
