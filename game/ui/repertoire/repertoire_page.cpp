#include "ui/repertoire/repertoire_page.hpp"

#include <cmath>

namespace ferz {
namespace {

void draw_chapters(Widgets& ui, RepertoireShelf& shelf, OpenChapter& page) {
    const Language& language = ui.language();
    const std::vector<SharedChapter>& chapters = shelf.listed();
    SharedChapter pressed;
    ui.long_list(chapters.size(), true, [&](std::size_t row) {
        const Chapter& chapter = *chapters[row];
        if (ui.list_row({.title = shelf.title_of(chapter),
                         .subtitle = shelf.moves_of(chapter),
                         .trailing = shelf.repertoire().is_paused(chapter)
                                         ? language.tr_in("chapter", "Paused")
                                         : "",
                         .holds_users_text = true})) {
            pressed = chapters[row];
        }
    });
    if (pressed) {
        page.open(pressed);
    }
}

void draw_chapter_lines(Widgets& ui, OpenChapter& chapter) {
    ui.section(ui.language().tr_in("chapter", "Lines"));
    std::optional<std::size_t> pressed;
    ui.long_list(chapter.line_count(), true, [&](std::size_t row) {
        const OpenChapter::Branch branch = chapter.branch(row);
        // Every row of a long list is as high as the others.
        if (ui.list_row({.title = branch.moves,
                         .subtitle = branch.comment.empty()
                                         ? ui.language().format("Line {} of {}", row + 1,
                                                                chapter.line_count())
                                         : branch.comment,
                         .holds_users_text = true})) {
            pressed = row;
        }
    });
    if (pressed) {
        chapter.drill_line(*pressed);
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
    const std::size_t due = shelf.workload(shelf.side).lines;
    const std::optional<long> days = shelf.days_until_next();
    if (due > 0) {
        ui.caption(language.plural("{} line is due.", "{} lines are due.", due));
    } else if (days) {
        ui.caption(language.plural("The next line is due in {} day.",
                                   "The next line is due in {} days.", *days));
    }
    if ((due > 0 || days) && ui.button(language.tr("Repeat the lines"),
                                       due > 0 ? ButtonKind::Primary : ButtonKind::Normal)) {
        shelf.drill();
    }
    if (const auto pressed =
            ui.buttons({{language.tr("Add a line"),
                         shelf.listed().empty() ? ButtonKind::Primary : ButtonKind::Normal},
                        {language.tr("Import lines")}})) {
        *pressed == 0 ? shelf.open_on_board(GameTree()) : shelf.ask_for_file();
    }
}

}  // namespace

void draw_repertoire_row(Widgets& ui, Navigator& navigator, RepertoireShelf& shelf) {
    const Language& language = ui.language();
    const std::size_t due = shelf.due_count();
    if (ui.list_row({.title = language.tr("Your repertoire"),
                     .trailing = due == 0 ? "" : std::to_string(due),
                     .trailing_tone = Tone::Accent})) {
        shelf.turn_to_due_lines();
        navigator.show(shelf);
    }
}

void draw_repertoire_page(Widgets& ui, Navigator& navigator, RepertoireShelf& shelf,
                          GapFinder& gaps, OpenChapter& chapter) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Your repertoire"));
    ui.choice_of({language.tr("As White"), language.tr("As Black")}, shelf.side);
    const auto body = [&] {
        if (shelf.listed().empty()) {
            ui.text(language.tr(
                "A repertoire is the openings that you mean to know by heart. Play a line "
                "on the board and add it, or import a file of lines."));
            return;
        }
        const Coverage* coverage = gaps.coverage();
        if (ui.list_row(
                {.title = language.tr("Gaps"),
                 .subtitle = coverage == nullptr
                                 ? "…"
                                 : language.format("Ready for {}% of games",
                                                   std::lround(100 * coverage->covered))})) {
            navigator.show(gaps);
        }
        ui.section(language.tr("Chapters"));
        draw_chapters(ui, shelf, chapter);
        if (ui.link(language.tr("Export the repertoire"))) {
            shelf.export_all();
        }
    };
    ui.scroll_with_footer("repertoire", body, [&] { draw_repertoire_buttons(ui, shelf); });
}

void draw_chapter_page(Widgets& ui, const RepertoireShelf& shelf, OpenChapter& chapter) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Chapter"));
    const auto body = [&] {
        ui.text_field(language.tr("The chapter's name"), chapter.name);
        ui.text(shelf.moves_of(chapter.chapter()), Tone::Muted);
        if (const std::string words = chapter.introduction(); !words.empty()) {
            ui.text(words);
        }
    };
    const auto footer = [&] {
        if (ui.button(language.tr("Learn this chapter"), ButtonKind::Primary)) {
            chapter.drill();
        }
    };
    const auto rest = [&] {
        if (bool paused = chapter.is_paused();
            ui.toggle(language.tr("Pause its repetition"), paused)) {
            chapter.pause(paused);
        }
        if (ui.link(language.tr("Open it on the board"))) {
            chapter.open_on_board();
        }
        if (ui.link(chapter.chapter().side() == White
                        ? language.tr("Make it a chapter for Black")
                        : language.tr("Make it a chapter for White"))) {
            chapter.change_side();
        }
        if (ui.link(language.tr("Delete the chapter"))) {
            chapter.remove();
        }
        draw_chapter_lines(ui, chapter);
    };
    ui.scroll_with_footer("chapter", body, footer, rest);
}

}  // namespace ferz
