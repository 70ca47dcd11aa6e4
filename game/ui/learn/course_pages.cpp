#include "ui/learn/course_pages.hpp"

#include <chrono>

#include "coach/lesson_text.hpp"
#include "notation/letters.hpp"

namespace ferz {
namespace {

// True when it is pressed.
bool draw_done_row(Widgets& ui, std::string_view title, std::size_t done, std::size_t all,
                   bool is_next) {
    const Tone open_tone = is_next ? Tone::Accent : Tone::Muted;
    return ui.list_row({.title = title,
                        .trailing = done == all ? "✓" : fmt::format("{}/{}", done, all),
                        .trailing_tone = done == all ? Tone::Good : open_tone});
}

void draw_coordinates_round(Widgets& ui, CoordinatesGame& game) {
    const Language& language = ui.language();
    const CoordinatesRound& round = *game.round();
    ui.card(Tone::Accent, [&] {
        const std::string name = square_name(round.wanted());
        ui.caption(language.tr("Click this square"));
        ui.draw_centred(ui.space(ui.width(), ui.px(48), name), name, Font::Heading,
                        ui.palette().text);
    });
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(game.time_left());
    ui.progress(language.tr("Time left"),
                std::chrono::duration<float>(seconds) / CoordinatesRound::duration);
    ui.text(language.format("Found: {}. Seconds left: {}.", round.score(), seconds.count()));
    if (round.missed() != NoSquare) {
        ui.text(language.format("You clicked {}. Have another look.", square_name(round.missed())),
                Tone::Warning);
    }
}

void draw_coordinates_choices(Widgets& ui, CoordinatesGame& game) {
    const Language& language = ui.language();
    if (const std::optional<int> score = game.last_score()) {
        ui.card(Tone::Good, [&] {
            ui.text(language.plural("You found {} square.", "You found {} squares.", *score));
            if (game.has_set_record()) {
                ui.text(language.tr("That is your best so far!"), Tone::Good, Font::Bold);
            }
        });
    } else {
        ui.text(
            language.tr("Click each square that is named. How many can you find in half a "
                        "minute, each at the first try?"));
    }
    if (game.best_score() > 0) {
        ui.caption(language.format("Your best: {}", game.best_score()));
    }
    ui.choice_of({language.tr("White's side"), language.tr("Black's side")}, game.side);
    ui.toggle(language.tr("Letters and numbers on the board"), game.shows_coordinates);
}

}  // namespace

void draw_stage_rows(Widgets& ui, School& school) {
    const Lesson* next = school.first_unfinished();
    int number = 0;
    for (const LessonSection stage : lesson_sections) {
        if (draw_done_row(ui, fmt::format("{}. {}", ++number, section_title(ui.language(), stage)),
                          school.finished_count(stage), school.lessons_of(stage).size(),
                          next != nullptr && next->section == stage)) {
            school.show_stage(stage);
        }
    }
}

void draw_stage_page(Widgets& ui, Navigator& navigator, School& school, LessonSession& session,
                     CoordinatesGame& coordinates) {
    const Language& language = ui.language();
    ui.back_heading(section_title(language, school.stage()));
    ui.scroll(fmt::format("stage {}", static_cast<int>(school.stage())), 0, [&] {
        ui.text(section_aim(language, school.stage()), Tone::Muted);
        bool has_passed_next = false;
        for (const Lesson* lesson : school.lessons_of(school.stage())) {
            const bool is_next = !has_passed_next && !school.progress().is_finished(*lesson);
            has_passed_next = has_passed_next || is_next;
            if (draw_done_row(ui, lesson->title.in(language), school.progress().solved(*lesson),
                              lesson->tasks.size(), is_next)) {
                session.open(lesson->id);
            }
        }
        if (school.stage() == LessonSection::Reading &&
            ui.button(language.tr("Coordinates game"))) {
            navigator.show(coordinates);
        }
    });
}

void draw_glossary_page(Widgets& ui, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Chess words"));
    ui.scroll("glossary", 0, [&] {
        ui.caption(language.tr("In a lesson, press any underlined word to read what it means."));
        for (const GlossaryTerm* term : glossary.terms()) {
            if (ui.list_row({.title = term->name.in(language)})) {
                glossary.explain(*term);
            }
        }
    });
}

void draw_coordinates_page(Widgets& ui, CoordinatesGame& game) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Coordinates game"));
    ui.scroll_with_footer(
        "coordinates",
        [&] {
            game.round() ? draw_coordinates_round(ui, game) : draw_coordinates_choices(ui, game);
        },
        [&] {
            if (game.round() && ui.button(language.tr("Stop the round"))) {
                game.stop();
            } else if (!game.round() &&
                       ui.button(language.tr("Start a round"), ButtonKind::Primary)) {
                game.start();
            }
        });
}

}  // namespace ferz
