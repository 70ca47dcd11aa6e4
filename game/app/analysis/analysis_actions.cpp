#include "app/analysis/analysis_actions.hpp"

#include <array>

#include "app/application.hpp"

namespace ferz {
namespace {

/// The game is in sight, and is not being played.
bool can_write(Application& app) {
    return app.navigator.tab() == Tab::Play && app.shows_live_game() && !app.game.live().is_on();
}

bool is_analysing(Application& app) {
    return can_write(app) && app.game.live().mode() == GameMode::Analysis;
}

std::vector<Action> writing_actions(Application& app, const Language& language) {
    using enum ActionId;
    const auto writes = [&app] { return can_write(app); };
    const auto can_redo = [&app] { return is_analysing(app) && app.game.live().can_redo(); };
    // Outside the analysis board a stray key must not cut a game short.
    const auto can_delete = [&app] {
        return is_analysing(app) ? app.analysis.notes.is_at_move()
                                 : can_write(app) && app.game.live().is_in_variation();
    };
    return {
        {OpenNotes,
         language.tr("Notes"),
         {},
         nullptr,
         "pencil",
         writes,
         [&app] { app.analysis.notes.open(); }},
        {KeyOnly,
         "",
         "Ctrl+M",
         language.tr("Comment on the move"),
         {},
         writes,
         [&app] { app.analysis.notes.open_to_type(); }},
        {CloseNotes,
         language.tr_in("notes", "Done"),
         "Esc",
         nullptr,
         {},
         [&app] { return app.navigator.shows(Tab::Play) && app.analysis.notes.is_open(); },
         [&app] { app.analysis.notes.close(); }},
        {Promote,
         language.tr("Promote"),
         "Ctrl+Up",
         language.tr("Promote the variation"),
         {},
         [&app] { return can_write(app) && app.game.live().is_in_variation(); },
         [&app] { app.analysis.notes.promote(); }},
        {DeleteFromHere, language.tr("Delete from here"), "Delete",
         language.tr("Delete from this move on"), "close", can_delete,
         [&app] { app.analysis.notes.delete_from_here(); }},
        {CopyLine, language.tr("Copy the line"), "Ctrl+L", language.tr("Copy the line"), "copy",
         [&app] { return can_write(app) && app.game.live().tip() != GameTree::root; },
         [&app] { app.analysis.notes.copy_line(); }},
        {EditDetails, language.tr("Names, date and result"), "Ctrl+I",
         language.tr("Names, date and result"), "card", writes,
         [&app] { app.analysis.details.open(); }},
        {Undo, language.tr_in("edit", "Undo"), "Ctrl+Z", language.tr("On the analysis board, undo"),
         "undo", [&app] { return is_analysing(app) && app.game.live().can_undo(); },
         [&app] { app.analysis.notes.undo(); }},
        {Redo, language.tr_in("edit", "Redo"), "Ctrl+Y", language.tr_in("edit", "Redo"), "redo",
         can_redo, [&app] { app.analysis.notes.redo(); }},
        {KeyOnly, "", "Ctrl+Shift+Z", nullptr, {}, can_redo, [&app] { app.analysis.notes.redo(); }},
    };
}

/// Each digit is the number of its NAG.
std::vector<Action> marking_actions(Application& app, const Language& language) {
    constexpr std::array<std::string_view, 6> keys{"Ctrl+Shift+1", "Ctrl+Shift+2", "Ctrl+Shift+3",
                                                   "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Shift+6"};
    std::vector<Action> actions;
    for (int nag = 1; const std::string_view key : keys) {
        actions.push_back(
            {.key = key,
             .help = nag == 1 ? language.tr("Mark the move !; 2 to 6 give ? !! ?? !? ?!") : nullptr,
             .applies = [&app] { return can_write(app) && app.analysis.notes.is_at_move(); },
             .run = [&app, nag] { app.analysis.notes.toggle_mark(nag); }});
        ++nag;
    }
    return actions;
}

std::vector<Action> reading_actions(Application& app, const Language& language) {
    using enum ActionId;
    const auto alternative = [&app](std::string_view key, int step, const char* help) {
        return Action{
            .key = key,
            .help = help,
            .applies =
                [&app] { return is_analysing(app) && app.analysis.notes.has_alternatives(); },
            .run = [&app, step] { app.analysis.notes.show_alternative(step); }};
    };
    const auto chapter = [&app](ActionId id, const char* label, std::string_view key, int step) {
        return Action{id,
                      label,
                      key,
                      label,
                      step < 0 ? "previous" : "next",
                      [&app, step] {
                          return can_write(app) && app.games.picker.is_on_board() &&
                                 app.games.picker.can_step(step);
                      },
                      [&app, step] { app.games.picker.step(step); }};
    };
    return {
        alternative("Down", 1, language.tr("Into the variation beside this move")),
        alternative("Up", -1, nullptr),
        chapter(PreviousChapter, language.tr("Previous chapter"), "PageUp", -1),
        chapter(NextChapter, language.tr("Next chapter"), "PageDown", 1),
        {Explore,
         language.tr("Explorer"),
         "Ctrl+B",
         language.tr("Explorer"),
         {},
         [&app] { return can_write(app); },
         [&app] { app.analysis.explorer.open(); }},
        {Solve,
         language.tr("Solve"),
         {},
         nullptr,
         {},
         [&app] { return app.exercise_room.has_game(); },
         [&app] { app.exercise_room.solve_game(); }},
        {Gather, language.tr("Add to a set"), "Ctrl+J", language.tr("Add the position to a set"),
         "star", [&app] { return app.scene().position.has_value(); },
         [&app] { app.exercise_room.gather(app.scene()); }},
        {EmptyBoard,
         language.tr("Empty analysis board"),
         "Ctrl+Shift+N",
         language.tr("Empty analysis board"),
         {},
         {},
         [&app] { app.game.open_board(GameTree(), White); }},
    };
}

}  // namespace

std::vector<Action> analysis_actions(Application& app, const Language& language) {
    std::vector<Action> actions;
    for (const auto& more : {reading_actions(app, language), writing_actions(app, language),
                             marking_actions(app, language)}) {
        actions.insert(actions.end(), more.begin(), more.end());
    }
    return actions;
}

}  // namespace ferz
