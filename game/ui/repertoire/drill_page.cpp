#include "ui/repertoire/repertoire_page.hpp"

namespace ferz {
namespace {

void draw_drill_buttons(Widgets& ui, RepertoireDrill& drill) {
    const Language& language = ui.language();
    const Button skip{language.tr_in("exercise", "Skip")};
    switch (drill.stage()) {
        case RepertoireDrill::Stage::Showing:
            if (const auto pressed = ui.buttons(
                    {{language.tr("Next move"), ButtonKind::Primary, drill.awaits_player()},
                     skip})) {
                *pressed == 0 ? drill.step() : drill.advance();
            }
            break;
        case RepertoireDrill::Stage::Asking: {
            const Button hint{
                .label = drill.hint_steps() == 0 ? language.tr("Hint") : language.tr("Which move?"),
                .enabled = drill.awaits_player() && drill.hint_steps() < 2,
                .icon = "hint"};
            if (const auto pressed = ui.buttons({hint, skip})) {
                *pressed == 0 ? drill.ask_for_hint() : drill.advance();
            }
            break;
        }
        case RepertoireDrill::Stage::Done: {
            const char* next =
                drill.is_last() ? language.tr_in("exercise", "Finish") : language.tr("Next line");
            if (const auto pressed = ui.buttons(
                    {{next, ButtonKind::Primary}, {language.tr_in("repertoire", "Play on")}})) {
                *pressed == 0 ? drill.advance() : drill.play_on();
            }
            break;
        }
    }
}

}  // namespace

void draw_repertoire_drill_page(Widgets& ui, const RepertoireShelf& shelf, RepertoireDrill& drill) {
    const Language& language = ui.language();
    ui.back_heading(language.format("Line {} of {}", drill.index() + 1, drill.count()));
    const auto body = [&] {
        if (const Chapter* chapter = drill.chapter()) {
            ui.caption(shelf.title_of(*chapter));
        }
        if (!drill.feedback().empty()) {
            ui.card(Tone::Warning, [&] { ui.text(drill.feedback()); });
        }
        if (drill.stage() == RepertoireDrill::Stage::Done) {
            ui.card(Tone::Good, [&] { ui.text(drill.prompt()); });
            if (drill.chapter() == nullptr && ui.link(language.tr("Add to your repertoire"))) {
                drill.add_line_to_repertoire();
            }
        } else {
            ui.text(drill.prompt());
        }
        if (!drill.explanation().empty()) {
            ui.card(Tone::Accent, [&] { ui.text(drill.explanation()); });
        }
    };
    const auto rest = [&] {
        if (const std::string moves = drill.moves_so_far(); !moves.empty()) {
            ui.text(moves, Tone::Muted);
        }
    };
    ui.scroll_with_footer(
        "drill", body, [&] { draw_drill_buttons(ui, drill); }, rest);
}

}  // namespace ferz
