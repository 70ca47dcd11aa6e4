#include "ui/panel.hpp"

#include "ui/analysis/best_lines.hpp"
#include "ui/analysis/details_page.hpp"
#include "ui/analysis/explorer_page.hpp"
#include "ui/analysis/repertoire_page.hpp"
#include "ui/coach/coach_cards.hpp"
#include "ui/coach/key_moment_page.hpp"
#include "ui/coach/review_page.hpp"
#include "ui/coach/show_me_page.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/games/file_page.hpp"
#include "ui/games/games_page.hpp"
#include "ui/games/import_page.hpp"
#include "ui/games/picker_page.hpp"
#include "ui/games/report_page.hpp"
#include "ui/learn/course_pages.hpp"
#include "ui/learn/exercise_page.hpp"
#include "ui/learn/learn_page.hpp"
#include "ui/learn/lesson_page.hpp"
#include "ui/learn/mistakes_page.hpp"
#include "ui/learn/progress_page.hpp"
#include "ui/learn/puzzles_page.hpp"
#include "ui/play/editor_page.hpp"
#include "ui/play/help_page.hpp"
#include "ui/play/new_game_page.hpp"
#include "ui/play/opponent_cards.hpp"
#include "ui/play/play_page.hpp"
#include "ui/settings/advanced_page.hpp"
#include "ui/settings/engines_page.hpp"
#include "ui/settings/settings_page.hpp"

namespace ferz {
namespace {

void draw_messages(Widgets& ui, Application& app) {
    if (const std::string warning = app.saving.warning(); !warning.empty()) {
        ui.card(Tone::Warning, [&] { ui.text(warning, Tone::Normal, Font::Small); });
    }
    const char* starting = ui.language().tr("Starting the engine…");
    if (app.opponent.is_guest_loading() && draw_waiting(ui, starting)) {
        app.opponent.cancel_loading();
    } else if (!app.opponent.is_guest_loading() && app.analyst.is_loading() &&
               draw_waiting(ui, starting)) {
        app.analyst.cancel_loading();
    }
    draw_notice(ui, app.notices);
}

void draw_play_tab(Widgets& ui, Application& app) {
    const auto cards = [&] {
        draw_messages(ui, app);
        if (app.welcome.is_asking()) {
            draw_welcome(ui, app.welcome);
        } else {
            draw_lesson_invitation(ui, app.game.live(), app.school, app.lesson);
        }
        draw_blunder_offer(ui, app.blunder_offer, app.glossary);
        draw_advice(ui, app.advisor, app.glossary);
        if (!app.analysis.notes.is_open()) {
            draw_best_lines(ui, app.evaluation);
        }
        draw_rating_change(ui, app.rater, app.game.live(), app.preferences.settings());
        draw_rival_outcome(ui, app.rivals, app.game.live());
    };
    draw_play_page(ui, {.game = app.game,
                        .play = app.play,
                        .notes = app.analysis.notes,
                        .actions = app.actions,
                        .advisor = app.advisor,
                        .coach_asks = app.blunder_offer.blunder().has_value(),
                        .has_review = app.review.has_begun(),
                        .letters = app.preferences.settings().letters,
                        .draw_cards = cards});
}

void draw_page(Widgets& ui, Application& app) {
    Navigator& navigator = app.navigator;
    switch (navigator.screen()) {
        case Screen::Play:
            return draw_play_tab(ui, app);
        case Screen::NewGame:
            return draw_new_game_page(ui, navigator, app.new_game_form, app.rivals.ladder(),
                                      app.actions);
        case Screen::Help:
            return draw_help_page(ui, navigator, app.actions);
        case Screen::Editor:
            return draw_editor_page(ui, navigator, app.editor);
        case Screen::Review:
            return draw_review_page(ui, navigator, app.review,
                                    {app.lesson, app.glossary, app.analysis.repertoire},
                                    app.actions);
        case Screen::KeyMoment:
            return draw_key_moment_page(ui, navigator, app.key_moments, app.glossary,
                                        app.preferences.settings().board_theme);
        case Screen::ShowMe:
            return draw_show_me_page(ui, navigator, app.show_me, app.glossary);
        case Screen::GameDetails:
            return draw_details_page(ui, navigator, app.analysis.details);
        case Screen::Explorer:
            return draw_explorer_page(ui, navigator, app.analysis.explorer, app.analysis.repertoire,
                                      app.actions);
        case Screen::Repertoire:
            return draw_repertoire_page(ui, navigator, app.analysis.repertoire);
        case Screen::RepertoireDrill:
            return draw_repertoire_drill_page(ui, navigator, app.analysis.drill);
        case Screen::Games:
            return draw_games_page(ui, {navigator, app.library, app.importer, app.review_all},
                                   app.picker, app.actions);
        case Screen::FileChooser:
            return draw_file_page(ui, navigator, app.file_chooser, app.saver);
        case Screen::GamePicker:
            return draw_picker_page(ui, navigator, app.picker, app.importer, app.library);
        case Screen::Import:
            return draw_import_page(ui, navigator, app.importer, app.actions);
        case Screen::Report:
            return draw_report_page(ui, navigator, app.report, app.review_all, app.lesson);
        case Screen::Learn:
            return draw_learn_page(
                ui, navigator,
                {app.today, app.school, app.puzzles, app.mistakes, app.analysis.repertoire});
        case Screen::Stage:
            return draw_stage_page(ui, navigator, app.school, app.lesson);
        case Screen::Lesson:
            return draw_lesson_page(ui, navigator, app.lesson, app.glossary);
        case Screen::Glossary:
            return draw_glossary_page(ui, navigator, app.glossary);
        case Screen::Coordinates:
            return draw_coordinates_page(ui, navigator, app.coordinates);
        case Screen::Exercise:
            return draw_exercise_page(ui, navigator, app.exercises, app.glossary);
        case Screen::Puzzles:
            return draw_puzzles_page(ui, navigator, app.puzzles);
        case Screen::Puzzle:
            return draw_puzzle_page(ui, navigator, app.puzzles, app.glossary);
        case Screen::Mistakes:
            return draw_mistakes_page(ui, navigator, app.mistakes, app.lesson);
        case Screen::Settings:
            return draw_settings_page(ui, navigator, app.preferences, app.opponent, app.engines,
                                      app.voice);
        case Screen::Progress:
            return draw_progress_page(
                ui, navigator,
                {app.rater.rating(), app.rivals, app.school, app.puzzles, app.mistakes});
        case Screen::Advanced:
            return draw_advanced_page(ui, navigator, app.preferences);
        case Screen::Engines:
            return draw_engines_page(ui, navigator, app.engines);
    }
}

void draw_tabs(Widgets& ui, Navigator& navigator) {
    const Language& language = ui.language();
    if (const std::optional<int> pressed = ui.tabs({language.tr("Play"), language.tr("Games"),
                                                    language.tr("Learn"), language.tr("Settings")},
                                                   static_cast<int>(navigator.tab()))) {
        navigator.show(static_cast<Screen>(*pressed));
    }
}

}  // namespace

void draw_panel(Widgets& ui, Application& app, Rect panel) {
    const float padding = ui.px(16);
    ui.draw_box(panel, ui.palette().panel, 12);
    Widgets::place_next_at({panel.x + padding, panel.y + ui.px(4)});
    ui.region("panel", {panel.width - 2 * padding, panel.height - padding - ui.px(4)}, [&] {
        draw_tabs(ui, app.navigator);
        const Screen screen = app.navigator.screen();
        // Each screen scrolls by itself. The Play page has its own place for messages.
        ui.scroll_with_footer(
            std::to_string(static_cast<int>(screen)), [&] { draw_page(ui, app); },
            [&] {
                if (screen != Screen::Play) {
                    draw_messages(ui, app);
                }
            });
    });
}

}  // namespace ferz
