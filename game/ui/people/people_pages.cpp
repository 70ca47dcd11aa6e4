#include "ui/people/people_pages.hpp"

#include <algorithm>

#include "ui/learn/winnings.hpp"
#include "ui/people/person_views.hpp"

namespace ferz {
namespace {

/// True when it is pressed.
bool draw_person_row(Widgets& ui, const Person& person, const char* words, bool is_chosen,
                     float width) {
    const Palette& palette = ui.palette();
    const Widgets::Hit hit =
        ui.hit({Role::Row, person.name, is_chosen, true, words}, width, ui.px(64));
    ui.draw_box(hit.rect, hit.hovered ? palette.line : palette.control, 12);
    if (is_chosen) {
        ui.draw_frame(hit.rect, palette.accent, 12);
    }
    draw_person(ui, hit.rect.shrunk(ui.px(8)), person, words);
    return hit.pressed;
}

void draw_present_people(Widgets& ui, Household& household, PersonForm& form) {
    const Language& language = ui.language();
    const std::string playing = household.current().id;
    const float side = ui.target(44);
    for (const Person& person : household.people()) {
        const bool is_playing = person.id == playing;
        if (draw_person_row(ui, person, is_playing ? language.tr("Playing now") : "", is_playing,
                            ui.width() - side - ui.px(8))) {
            household.play_as(person);
        }
        Widgets::same_line();
        const Widgets::Hit pencil =
            ui.hit({Role::Button, language.format("Change: {}", person.name)}, side, ui.px(64));
        ui.tooltip(language.tr("Name and picture"));
        if (pencil.hovered) {
            ui.draw_box(pencil.rect, ui.palette().control, 12);
        }
        ui.draw_icon(pencil.rect.centre(), "pencil", ui.palette().muted);
        if (pencil.pressed) {
            form.open(person);
        }
    }
}

void draw_removed_people(Widgets& ui, Household& household) {
    const std::vector<Person> removed = household.removed();
    if (!removed.empty()) {
        ui.section(ui.language().tr("Removed players"));
    }
    for (const Person& person : removed) {
        if (draw_person_row(ui, person, ui.language().tr("Bring back"), false, ui.width())) {
            household.bring_back(person);
        }
    }
}

void draw_progress_of(Widgets& ui, FamilyProgress& family, const FamilyProgress::Folder& folder) {
    const Language& language = ui.language();
    const PlayedDays& days = folder.calendar.value();
    const std::string played = language.format("Days of play: {}", days.size());
    draw_person(ui, ui.space(ui.width(), ui.px(48), folder.person.name + ". " + played),
                folder.person, played);

    const std::size_t finished = family.lessons_finished(folder);
    const std::string lessons =
        language.format("Lessons finished: {} of {}", finished, family.lesson_count());
    ui.text(lessons);
    ui.progress(lessons, static_cast<float>(finished) / static_cast<float>(family.lesson_count()));

    const std::size_t games =
        std::min(folder.practice.book().games.size(), FamilyProgress::games_looked_at);
    ui.spaced(2, [&] {
        ui.caption(language.tr("The commonest mistake"));
        if (const std::optional<ThemeCost> mistake = FamilyProgress::commonest_mistake(folder)) {
            ui.text(language.plural("{1}: {0} time", "{1}: {0} times", mistake->mistakes,
                                    theme_title(language, mistake->theme)),
                    Tone::Normal, Font::Bold);
            ui.caption(language.plural("In {} reviewed game", "In {} reviewed games", games));
        } else {
            ui.text(games == 0 ? language.tr("It shows once a game has been reviewed.")
                               : language.tr("The reviews have found none."));
        }
    });
    if (!days.empty()) {
        draw_calendar(ui, days, family.today());
    }
}

}  // namespace

void draw_people_entry(Widgets& ui, Household& household, PersonForm& form) {
    const Language& language = ui.language();
    if (household.is_alone() && household.removed().empty()) {
        if (ui.list_row({.title = language.tr("Add a player"), .trailing = "→"})) {
            form.open();
        }
    } else if (ui.list_row({.title = language.tr("Players"), .trailing = "→"})) {
        household.open();
    }
}

void draw_people_page(Widgets& ui, Household& household, PersonForm& form, FamilyProgress& family) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Who is playing?"));
    ui.scroll("people", 0, [&] {
        draw_present_people(ui, household, form);
        if (ui.buttons({{.label = language.tr("Add a player"), .icon = "plus"}})) {
            form.open();
        }
        if (ui.list_row({.title = language.tr("For parents"),
                         .subtitle = language.tr("Each player's days, lessons and mistakes"),
                         .trailing = "→"})) {
            family.open();
        }
        draw_removed_people(ui, household);
    });
}

void draw_person_form_page(Widgets& ui, PersonForm& form) {
    const Language& language = ui.language();
    const bool is_new = !form.person();
    ui.back_heading(is_new ? language.tr("A new player") : language.tr("Name and picture"));
    bool is_entered = false;
    const auto body = [&] {
        is_entered =
            ui.text_field(language.tr("The player's name"), form.name, form.take_caret()).entered;
        draw_picture_choice(ui, form.picture);
        if (form.asks_own_name()) {
            ui.section(language.tr("Who has played here so far?"));
            is_entered =
                ui.text_field(language.tr("Their name"), form.own_name).entered || is_entered;
        }
        if (is_new) {
            ui.caption(language.tr("Each player has their own games, progress and settings."));
        } else if (form.can_remove() && ui.link(language.tr("Remove this player"))) {
            form.remove();
        }
    };
    ui.scroll_with_footer("person", body, [&] {
        if (const std::string complaint = form.complaint(); !complaint.empty()) {
            ui.text(complaint, Tone::Warning);
        }
        if (ui.button(is_new ? language.tr_in("player", "Add") : language.tr_in("details", "Save"),
                      ButtonKind::Primary) ||
            is_entered) {
            form.save();
        }
    });
}

void draw_family_page(Widgets& ui, FamilyProgress& family) {
    ui.back_heading(ui.language().tr("For parents"));
    ui.scroll("family", 0, [&] {
        for (const FamilyProgress::Folder& folder : family.folders()) {
            ui.card(Tone::Normal, [&] { draw_progress_of(ui, family, folder); });
        }
    });
}

}  // namespace ferz
