#include "ui/games/picker_page.hpp"

#include <utility>

#include "text/pgn_text.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/games/game_rows.hpp"

namespace ferz {
namespace {

void draw_unreadable_games(Widgets& ui, const SourceListing& listing) {
    for (const PgnError& error : listing.errors) {
        ui.card(Tone::Normal,
                [&] { ui.text(describe(error, ui.language()), Tone::Normal, Font::Small); });
    }
    if (listing.bad_games > listing.errors.size()) {
        ui.caption(ui.language().format("And {} more.", listing.bad_games - listing.errors.size()));
    }
}

void draw_encodings(Widgets& ui, GamePicker& picker) {
    for (const EncodingChoice& choice : encoding_choices(ui.language())) {
        if (ui.list_row({.title = choice.label, .selected = choice.name == picker.encoding()})) {
            picker.read_again({choice.name, picker.source().options.letters});
        }
    }
}

void draw_letter_choice(Widgets& ui, GamePicker& picker) {
    const std::vector<std::string> codes = picker.possible_letters();
    if (codes.empty()) {
        return;
    }
    std::vector<Button> row;
    row.reserve(codes.size());
    for (const std::string& code : codes) {
        row.push_back({find_letter_set(code)->name});
    }
    ui.text(ui.language().tr("In which language are the pieces named?"));
    if (const std::optional<int> pressed = ui.buttons(row)) {
        picker.read_again(
            {picker.source().options.encoding, codes[static_cast<std::size_t>(*pressed)]});
    }
}

void import_all(GamePicker& picker, GameImport& importer, LibraryBrowser& library) {
    picker.asks_about_words = false;
    importer.start(picker.source());
    library.show_all();
}

/// What is imported is stored as it was read, so a guess at the encoding is shown first.
void draw_words_question(Widgets& ui, GamePicker& picker, GameImport& importer,
                         LibraryBrowser& library) {
    const Language& language = ui.language();
    const auto words = [&] {
        ui.text(language.tr("Ferz had to guess this file's encoding. Do these words look right?"));
        for (const std::string& text : picker.listing().foreign_words) {
            ui.card(Tone::Normal, [&] { ui.text(text); });
        }
    };
    ui.scroll_with_footer("words", words, [&] {
        if (ui.button(language.tr("Yes, import"), ButtonKind::Primary)) {
            import_all(picker, importer, library);
        }
        picker.shows_encodings = ui.button(language.tr("Another encoding"));
    });
}

void draw_picker_footer(Widgets& ui, GamePicker& picker, GameImport& importer,
                        LibraryBrowser& library, PositionSets& sets) {
    const Language& language = ui.language();
    if (!picker.encoding().empty()) {
        ui.caption(encoding_note(picker.encoding(), language));
        picker.shows_encodings = ui.link(language.tr("Another encoding"));
    }
    if (picker.is_study() && picker.has_list() && ui.button(language.tr("Solve as exercises"))) {
        sets.open(picker.source(), picker.title());
    }
    if (picker.has_list() && !picker.list().games().empty() &&
        ui.button(language.tr("Import all"),
                  picker.is_study() ? ButtonKind::Normal : ButtonKind::Primary)) {
        picker.asks_about_words = picker.is_encoding_guessed();
        if (!picker.asks_about_words) {
            import_all(picker, importer, library);
        }
    }
}

void draw_picker_list(Widgets& ui, GamePicker& picker) {
    const Language& language = ui.language();
    const SourceListing& listing = picker.listing();
    const std::string games = language.plural("{} game", "{} games", picker.list().games().size());
    if (listing.bad_games > 0) {
        ui.choice_of({games, language.plural("{} unreadable", "{} unreadable", listing.bad_games)},
                     picker.shows_errors);
    } else {
        ui.caption(games);
    }
    if (picker.shows_errors) {
        ui.scroll("errors", 0, [&] {
            draw_letter_choice(ui, picker);
            draw_unreadable_games(ui, listing);
        });
        return;
    }
    if (listing.cut_short) {
        ui.text(language.tr("The file holds more games than a list can show."), Tone::Warning,
                Font::Small);
    }
    draw_game_search(ui, picker.list());
    ui.scroll("games", 0, [&] {
        if (const std::optional<std::size_t> row = draw_game_rows(ui, picker.list())) {
            picker.pick(*row);
        }
    });
}

}  // namespace

void draw_picker_page(Widgets& ui, Navigator& navigator, GamePicker& picker, GameImport& importer,
                      LibraryBrowser& library, PositionSets& sets, RepertoireShelf& repertoire) {
    ui.back_heading(ui.shortened(picker.title(), Font::Heading, ui.width() - ui.px(44)));
    if (ui.take_back_press()) {
        if (!std::exchange(picker.shows_encodings, false) &&
            !std::exchange(picker.asks_about_words, false)) {
            picker.cancel();
            navigator.leave(picker);
        }
    } else if (picker.shows_encodings) {
        ui.scroll("encodings", 0, [&] { draw_encodings(ui, picker); });
    } else if (picker.asks_about_words) {
        draw_words_question(ui, picker, importer, library);
    } else if (!picker.is_reading()) {
        ui.scroll_with_footer(
            "picker", [&] { draw_picker_list(ui, picker); },
            [&] {
                if (picker.is_study() && picker.has_list() &&
                    ui.link(ui.language().tr("Add to your repertoire"))) {
                    repertoire.import_from(picker.source());
                    navigator.show(repertoire);
                }
                draw_picker_footer(ui, picker, importer, library, sets);
            });
    } else if (draw_waiting(ui, ui.language().tr("Reading the games…"), picker.progress())) {
        picker.cancel();
    }
}

}  // namespace ferz
