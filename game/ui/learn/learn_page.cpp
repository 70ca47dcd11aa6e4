#include "ui/learn/learn_page.hpp"

#include "coach/lesson_text.hpp"
#include "ui/analysis/repertoire_page.hpp"
#include "ui/learn/course_pages.hpp"
#include "ui/learn/puzzles_page.hpp"
#include "ui/learn/rating_page.hpp"

namespace ferz {
namespace {

void draw_next_step(Widgets& ui, School& school, LessonSession& session) {
    const Language& language = ui.language();
    const std::size_t finished = school.finished_count();
    const std::size_t all = school.course().lessons.size();
    ui.heading(language.tr("Lessons"));
    ui.caption(language.format("Finished: {} of {}", finished, all));
    ui.progress(language.tr("Lessons"), static_cast<float>(finished) / static_cast<float>(all));
    if (const Lesson* next = school.first_unfinished()) {
        const bool has_begun = finished > 0 || school.progress().solved(*next) > 0;
        if (ui.button(has_begun ? language.tr("Continue the lessons")
                                : language.tr("Start the first lesson"),
                      ButtonKind::Primary)) {
            session.open(next->id);
        }
        ui.caption(language.format("Next: {}", next->title.in(language)));
    }
}

}  // namespace

void draw_learn_page(Widgets& ui, Navigator& navigator, School& school, LessonSession& lesson,
                     PuzzleShelf& puzzles, const MistakePractice& mistakes,
                     const RepertoireShelf& repertoire, const PlayerRating& rating,
                     const Ladder& ladder) {
    const Language& language = ui.language();
    for (const LessonError& error : school.course().errors) {
        ui.text(describe(error, language), Tone::Danger);
    }
    draw_next_step(ui, school, lesson);
    draw_stage_rows(ui, school);
    ui.section(language.tr_in("learn", "Practice"));
    if (draw_puzzle_group(ui, puzzles, language.tr("Puzzles"),
                          puzzles.group_of([](const Puzzle&) { return true; }))) {
        navigator.show(Screen::Puzzles);
    }
    const std::size_t due = mistakes.due().size();
    if (ui.list_row({.title = language.tr("Your mistakes"),
                     .trailing = due == 0 ? "" : language.format("{} to try", due),
                     .trailing_tone = Tone::Accent})) {
        navigator.show(Screen::Mistakes);
    }
    draw_repertoire_row(ui, navigator, repertoire);
    if (ui.list_row({.title = language.tr("Coordinates game")})) {
        navigator.show(Screen::Coordinates);
    }
    if (ui.list_row({.title = language.tr("Chess words")})) {
        navigator.show(Screen::Glossary);
    }
    draw_progress_entry(ui, navigator, rating, ladder);
}

void draw_lesson_invitation(Widgets& ui, const LiveGame& game, const School& school,
                            LessonSession& lesson) {
    if (game.is_on() && school.invites() &&
        ui.link(ui.language().tr("New to chess? Learn the rules"))) {
        lesson.open("board");
    }
}

}  // namespace ferz
