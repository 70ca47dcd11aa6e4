#include "ui/learn/learn_page.hpp"

#include "coach/lesson_text.hpp"
#include "ui/learn/path_pages.hpp"
#include "ui/learn/today_card.hpp"
#include "ui/repertoire/repertoire_page.hpp"

namespace ferz {

void draw_learn_page(Widgets& ui, LearnTab& models, RepertoireShelf& repertoire,
                     Screen& exercise_room) {
    const Language& language = ui.language();
    Navigator& navigator = models.services.navigator;
    const auto entrance = [&](Screen& screen, const char* title, const std::string& value = {}) {
        if (ui.list_row({.title = title, .trailing = value, .trailing_tone = Tone::Accent})) {
            navigator.show(screen);
        }
    };
    for (const LessonError& error : models.school.course().errors) {
        ui.text(describe(error, language), Tone::Danger);
    }
    const DayPlan plan = models.today.plan();
    draw_today(ui, models.today, plan);
    draw_path_nearby(ui, models, plan);

    ui.section(language.tr_in("learn", "Practice"));
    entrance(models.puzzle_themes, language.tr("Puzzles"),
             models.puzzles.book().tries().empty() ? "" : rating_text(models.puzzles.rating()));
    const std::size_t due = models.mistakes.due().size();
    entrance(models.mistakes, language.tr("Your mistakes"),
             due == 0 ? "" : language.format("{} to try", due));
    // Until it is used it waits at the foot, out of a beginner's way.
    const bool has_repertoire = !repertoire.is_empty();
    if (has_repertoire) {
        draw_repertoire_row(ui, navigator, repertoire);
    }
    entrance(models.progress, language.tr("Your progress"));

    ui.section(language.tr("The whole path"));
    draw_path_of_stages(ui, models, plan);
    entrance(models.coordinates, language.tr("Coordinates game"));
    entrance(models.glossary, language.tr("Chess words"));
    entrance(exercise_room, language.tr("Solve and guess"));
    if (!has_repertoire) {
        draw_repertoire_row(ui, navigator, repertoire);
    }
}

void draw_lesson_invitation(Widgets& ui, const LiveGame& game, LearnTab& models) {
    const Language& language = ui.language();
    if (models.today.invites()) {
        ui.card(Tone::Accent, [&] {
            if (ui.list_row({.title = language.tr("Today's practice"),
                             .subtitle = language.tr("A lesson and a game are ready for you"),
                             .trailing = "→",
                             .trailing_tone = Tone::Accent})) {
                models.services.navigator.show(Tab::Learn);
            }
        });
    } else if (game.is_on() && models.school.invites() &&
               ui.link(language.tr("New to chess? Learn the rules"))) {
        models.lesson.open("board");
    }
}

}  // namespace ferz
