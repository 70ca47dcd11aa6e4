#include "ui/exercises/room_pages.hpp"

#include "coach/puzzle_words.hpp"

namespace ferz {
namespace {

void draw_set_rows(Widgets& ui, ExerciseRoom& room) {
    const Language& language = ui.language();
    ui.section(language.tr("Your sets"));
    std::optional<std::string> opened;
    for (const auto& [name, positions] : room.sets.shelf().sets) {
        if (ui.list_row({.title = name,
                         .trailing = std::to_string(positions.size()),
                         .holds_users_text = true})) {
            opened = name;
        }
    }
    if (opened) {
        room.sets.open(*opened);
    }
    const bool is_entered = ui.text_field(language.tr("Name of a new set"), room.new_name).entered;
    if (!room.new_name.empty() && (ui.button(language.tr("Make the set")) || is_entered)) {
        room.sets.make(std::exchange(room.new_name, {}));
    }
}

void draw_ways_to_solve(Widgets& ui, ExerciseRoom& room) {
    const Language& language = ui.language();
    if (ui.button(language.tr("Guess a classic game"), ButtonKind::Primary)) {
        room.navigator().show(room.classics);
    }
    if (ui.list_row(
            {language.tr("Solve a file"), language.tr("Any PGN, with its answers hidden")})) {
        room.solve_file();
    }
    if (room.has_game() &&
        ui.list_row({language.tr("Guess the moves"), language.tr("Of the game on the board")})) {
        room.guess_game();
    }
    draw_set_rows(ui, room);
    ui.section(language.tr("Worksheets to print"));
    if (ui.list_row({language.tr("Puzzles on a theme")})) {
        room.navigator().show(room.puzzle_sheet);
    }
    if (room.has_mistakes() && ui.list_row({language.tr("Your mistakes")})) {
        room.print_mistakes();
    }
}

void draw_set_upkeep(Widgets& ui, PositionSets& sets) {
    const Language& language = ui.language();
    const bool is_entered = ui.text_field(language.tr("Name of the set"), sets.typed_name).entered;
    if (sets.typed_name != sets.title() &&
        (ui.button(language.tr("Rename the set")) || is_entered)) {
        sets.rename();
    }
    if (sets.shelf().gathering != sets.title() &&
        ui.button(language.tr("Add new positions here"))) {
        sets.gather_here();
    }
    if (!sets.exercises().empty() && ui.button(language.tr("Export"))) {
        sets.export_games();
    }
    if (!sets.exercises().empty() && ui.button(language.tr("Remove this position"))) {
        sets.remove_selected();
    }
    if (ui.button(language.tr("Delete the set"), ButtonKind::Danger)) {
        sets.remove_set();
    }
}

void draw_set_positions(Widgets& ui, PositionSets& sets) {
    const Language& language = ui.language();
    if (sets.exercises().empty()) {
        ui.text(language.tr("This set is empty. Add a position with the star on the analysis board "
                            "or under a solved puzzle, or with Ctrl+J wherever you see one."),
                Tone::Muted);
    }
    ui.long_list(sets.exercises().size(), false, [&](std::size_t index) {
        const Exercise& exercise = sets.exercises()[index];
        const char* turn = exercise.solver() == White
                               ? language.tr_in("worksheet", "White to move.")
                               : language.tr_in("worksheet", "Black to move.");
        // A study's chapters are all called "Study: Chapter", and only the end tells them apart.
        const std::size_t colon = exercise.caption.rfind(": ");
        const std::string name =
            exercise.caption.substr(colon == std::string::npos ? 0 : colon + 2);
        if (ui.list_row({.title = fmt::format("{}. {}", index + 1, name.empty() ? turn : name),
                         .selected = index == sets.selected(),
                         .holds_users_text = true})) {
            sets.select(index);
        }
    });
}

void draw_set_buttons(Widgets& ui, PositionSets& sets) {
    const Language& language = ui.language();
    const bool has_any = !sets.exercises().empty();
    const char* upkeep =
        sets.shows_more ? language.tr_in("set", "Positions") : language.tr_in("set", "Edit");
    const std::optional<int> pressed =
        ui.buttons({{language.tr("Solve"), ButtonKind::Primary, has_any},
                    {language.tr("Print"), ButtonKind::Normal, has_any},
                    {sets.is_kept() ? upkeep : language.tr_in("set", "Keep")}});
    if (pressed == 0) {
        sets.solve();
    } else if (pressed == 1) {
        sets.print();
    } else if (pressed && sets.is_kept()) {
        sets.shows_more = !sets.shows_more;
    } else if (pressed) {
        sets.keep();
    }
}

}  // namespace

void draw_exercise_room_page(Widgets& ui, ExerciseRoom& room) {
    ui.back_heading(ui.language().tr("Solve and guess"));
    ui.scroll("room", 0, [&] { draw_ways_to_solve(ui, room); });
}

void draw_set_page(Widgets& ui, PositionSets& sets) {
    ui.back_heading(ui.shortened(sets.title(), Font::Heading, ui.width() - ui.px(44)));
    if (const std::optional<float> progress = sets.progress()) {
        ui.progress(ui.language().tr("Reading the games…"), *progress);
        return;
    }
    ui.scroll_with_footer(
        "set", [&] { sets.shows_more ? draw_set_upkeep(ui, sets) : draw_set_positions(ui, sets); },
        [&] { draw_set_buttons(ui, sets); });
}

void draw_puzzle_sheet_page(Widgets& ui, ExerciseRoom& room) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Puzzles on a theme"));
    ui.scroll("puzzle sheet", 0, [&] {
        ui.caption(
            language.tr("Choose a theme, and Ferz saves a page with twelve puzzles and their "
                        "answers. Open it in a browser to print it."));
        ui.slider(language.tr_in("worksheet", "Difficulty"), std::to_string(room.sheet_rating),
                  room.sheet_rating, {400, 2000, 100});
        for (int index = puzzle_theme_count; index-- > 0;) {
            const auto theme = static_cast<PuzzleTheme>(index);
            if (ui.list_row({puzzle_theme_title(language, theme)})) {
                room.print_puzzles(theme);
            }
        }
    });
}

}  // namespace ferz
