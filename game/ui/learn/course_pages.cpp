#include "ui/learn/course_pages.hpp"

#include <chrono>

#include "notation/letters.hpp"

namespace ferz {
namespace {

void draw_coordinates_round(Widgets& ui, CoordinatesGame& game) {
    const Language& language = ui.language();
    const CoordinatesRound& round = *game.round();
    ui.card(Tone::Accent, [&] {
        const std::string name = square_name(round.wanted());
        ui.caption(language.tr("Press this square"));
        ui.draw_centred(ui.space(ui.width(), ui.px(48), name), name, Font::Heading,
                        ui.palette().text);
    });
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(game.time_left());
    ui.progress(language.tr("Time left"),
                std::chrono::duration<float>(seconds) / CoordinatesRound::duration);
    ui.text(language.format("Found: {}. Seconds left: {}.", round.score(), seconds.count()));
    if (round.missed() != NoSquare) {
        ui.text(language.format("You pressed {}. Have another look.", square_name(round.missed())),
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
            language.tr("Press each square that is named. How many can you find in half a "
                        "minute, each at the first try?"));
    }
    if (game.best_score() > 0) {
        ui.caption(language.format("Your best: {}", game.best_score()));
    }
    ui.choice_of({language.tr("White's side"), language.tr("Black's side")}, game.side);
    ui.toggle(language.tr("Letters and numbers on the board"), game.shows_coordinates);
}

}  // namespace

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
