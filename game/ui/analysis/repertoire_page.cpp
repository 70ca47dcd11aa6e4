#include "ui/analysis/repertoire_page.hpp"

#include "ui/learn/task_feedback_card.hpp"

namespace ferz {
namespace {

void draw_repertoire_lines(Widgets& ui, RepertoireShelf& shelf) {
    const Language& language = ui.language();
    const std::vector<const RepertoireLine*> lines = shelf.listed();
    if (lines.empty()) {
        ui.text(
            language.tr("A repertoire is the openings that you mean to know by heart. Play a line "
                        "on the board and add it, or import a file of lines."));
    }
    const RepertoireLine* pressed = nullptr;
    ui.long_list(lines.size(), true, [&](std::size_t row) {
        const RepertoireShelf::ShownLine line = shelf.shown(*lines[row]);
        if (ui.list_row({.title = line.opening,
                         .subtitle = line.moves,
                         .trailing = line.is_due ? "•" : "",
                         .trailing_tone = Tone::Accent,
                         .holds_users_text = true})) {
            pressed = lines[row];
        }
    });
    if (pressed != nullptr) {
        shelf.open_line(*pressed);
    }
}

void draw_repertoire_buttons(Widgets& ui, RepertoireShelf& shelf) {
    const Language& language = ui.language();
    if (const std::optional<float> progress = shelf.import_progress()) {
        ui.progress(language.tr("Reading the lines…"), *progress);
        if (ui.button(language.tr("Cancel"))) {
            shelf.cancel_import();
        }
        return;
    }
    if (const std::size_t due = shelf.due_count(); due > 0) {
        ui.caption(language.plural("{} line is due.", "{} lines are due.", due));
    } else if (const std::optional<long> days = shelf.days_until_next()) {
        ui.caption(language.plural("The next line is due in {} day.",
                                   "The next line is due in {} days.", *days));
    }
    if (!shelf.is_empty() &&
        ui.button(language.tr("Repeat the lines"),
                  shelf.due_count() > 0 ? ButtonKind::Primary : ButtonKind::Normal)) {
        shelf.drill();
    }
    if (const auto pressed =
            ui.buttons({{language.tr("Add a line"),
                         shelf.is_empty() ? ButtonKind::Primary : ButtonKind::Normal},
                        {language.tr("Import lines")}})) {
        *pressed == 0 ? shelf.open_line({.side = shelf.side}) : shelf.ask_for_file();
    }
}

void draw_drill_buttons(Widgets& ui, RepertoireDrill& drill) {
    const Language& language = ui.language();
    if (drill.is_solved()) {
        if (ui.button(
                drill.is_last() ? language.tr_in("exercise", "Finish") : language.tr("Next line"),
                ButtonKind::Primary)) {
            drill.advance();
        }
        return;
    }
    if (draw_hint_or_skip(ui, drill)) {
        drill.advance();
    }
}

}  // namespace

void draw_repertoire_row(Widgets& ui, Navigator& navigator, RepertoireShelf& shelf) {
    const Language& language = ui.language();
    const std::size_t due = shelf.due_count();
    if (ui.list_row({.title = language.tr("Your repertoire"),
                     .trailing = due == 0 ? "" : std::to_string(due),
                     .trailing_tone = Tone::Accent})) {
        navigator.show(shelf);
    }
}

void draw_repertoire_page(Widgets& ui, RepertoireShelf& shelf) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Your repertoire"));
    ui.choice_of({language.tr("As White"), language.tr("As Black")}, shelf.side);
    ui.scroll_with_footer(
        "repertoire", [&] { draw_repertoire_lines(ui, shelf); },
        [&] { draw_repertoire_buttons(ui, shelf); });
}

void draw_repertoire_drill_page(Widgets& ui, RepertoireDrill& drill) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Your repertoire"));
    const auto body = [&] {
        ui.caption(language.format("Line {} of {}", drill.index() + 1, drill.count()));
        ui.text(language.tr("Play the moves that you have prepared."));
        if (const std::string moves = drill.moves_so_far(); !moves.empty()) {
            ui.text(moves, Tone::Muted);
        }
        if (drill.is_solved()) {
            ui.card(Tone::Good, [&] { ui.text(drill.conclusion()); });
        } else {
            draw_task_feedback(ui, drill);
        }
    };
    ui.scroll_with_footer("drill", body, [&] { draw_drill_buttons(ui, drill); });
}

}  // namespace ferz
