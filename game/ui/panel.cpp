#include "ui/panel.hpp"

#include "ui/analysis/details_page.hpp"
#include "ui/analysis/explorer_page.hpp"
#include "ui/coach/key_moment_page.hpp"
#include "ui/coach/outlook_page.hpp"
#include "ui/coach/review_page.hpp"
#include "ui/coach/show_me_page.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/exercises/guess_page.hpp"
#include "ui/exercises/room_pages.hpp"
#include "ui/games/file_page.hpp"
#include "ui/games/games_page.hpp"
#include "ui/games/import_page.hpp"
#include "ui/games/picker_page.hpp"
#include "ui/games/report_page.hpp"
#include "ui/learn/course_pages.hpp"
#include "ui/learn/exercise_page.hpp"
#include "ui/learn/learn_page.hpp"
#include "ui/learn/lesson_page.hpp"
#include "ui/learn/level_check_page.hpp"
#include "ui/learn/mistakes_page.hpp"
#include "ui/learn/path_pages.hpp"
#include "ui/learn/progress_page.hpp"
#include "ui/learn/puzzles_page.hpp"
#include "ui/learn/small_game_page.hpp"
#include "ui/people/people_pages.hpp"
#include "ui/people/person_views.hpp"
#include "ui/play/difficulty_page.hpp"
#include "ui/play/editor_page.hpp"
#include "ui/play/help_page.hpp"
#include "ui/play/new_game_page.hpp"
#include "ui/play/play_page.hpp"
#include "ui/repertoire/repertoire_page.hpp"
#include "ui/settings/advanced_page.hpp"
#include "ui/settings/engines_page.hpp"
#include "ui/settings/settings_page.hpp"

namespace ferz {
namespace {

void draw_tabs(Widgets& ui, Application& app) {
    Navigator& navigator = app.navigator;
    const bool has_badge = !app.household.is_alone();
    const Language& language = ui.language();
    if (const std::optional<int> pressed =
            ui.tabs({language.tr("Play"), language.tr("Games"), language.tr("Learn"),
                     language.tr("Settings")},
                    static_cast<int>(navigator.tab()), has_badge ? player_badge_room(ui) : 0)) {
        navigator.show(static_cast<Tab>(*pressed));
    }
    if (has_badge) {
        draw_player_badge(ui, app.household, navigator.shows(app.household));
    }
}

}  // namespace

std::vector<Page> pages_of(Widgets& ui, Application& app) {
    PlayTab& play = app.play;
    CoachModels& coach = app.coach;
    AnalysisBoard& analysis = app.analysis;
    RepertoireModels& repertoire = app.repertoire;
    GamesTab& games = app.games;
    LearnTab& learn = app.learn;
    ExerciseRoom& room = app.exercise_room;
    return {
        {play.session, [&] { draw_play_page(ui, app); }},
        {play.new_game_form,
         [&] {
             draw_new_game_page(ui, play.new_game_form, play.rivals.ladder(), app.household,
                                app.actions);
         }},
        {play.difficulty, [&] { draw_difficulty_page(ui, play.opponent, app.navigator); }},
        {play.help, [&] { draw_help_page(ui, app.actions); }},
        {play.editor, [&] { draw_editor_page(ui, play.editor); }},

        {coach.review,
         [&] {
             draw_review_page(ui, coach.review,
                              {learn.lesson, learn.glossary, repertoire.shelf, app.play.session},
                              app.actions);
         }},
        {coach.key_moments,
         [&] {
             draw_key_moment_page(ui, coach.key_moments, learn.glossary,
                                  app.preferences.settings().board_theme);
         }},
        {coach.outlook, [&] { draw_outlook_page(ui, coach.outlook, learn.glossary); }},
        {coach.show_me, [&] { draw_show_me_page(ui, coach.show_me, learn.glossary); }},

        {analysis.details, [&] { draw_details_page(ui, analysis.details); }},
        {analysis.explorer,
         [&] { draw_explorer_page(ui, analysis.explorer, repertoire.shelf, app.actions); }},

        {repertoire.shelf,
         [&] {
             draw_repertoire_page(ui, app.navigator, repertoire.shelf, repertoire.gaps,
                                  repertoire.chapter);
         }},
        {repertoire.chapter, [&] { draw_chapter_page(ui, repertoire.shelf, repertoire.chapter); }},
        {repertoire.gaps, [&] { draw_gaps_page(ui, repertoire.shelf, repertoire.gaps); }},
        {repertoire.drill,
         [&] { draw_repertoire_drill_page(ui, repertoire.shelf, repertoire.drill); }},

        {games.library, [&] { draw_games_page(ui, games, app.actions); }},
        {games.file_chooser, [&] { draw_file_page(ui, games.file_chooser, games.saver); }},
        {games.picker,
         [&] {
             draw_picker_page(ui, app.navigator, games.picker, games.importer, games.library,
                              room.sets, repertoire.shelf);
         }},
        {games.importer, [&] { draw_import_page(ui, games.importer, app.actions); }},
        {games.report,
         [&] {
             draw_report_page(ui, app.navigator, games.report, games.review_all, learn.lesson,
                              games.importer);
         }},

        {learn.today, [&] { draw_learn_page(ui, learn, repertoire.shelf, room); }},
        {learn.school, [&] { draw_stage_page(ui, learn); }},
        {learn.lesson,
         [&] { draw_lesson_page(ui, learn.lesson, learn.glossary, learn.small_game); }},
        {learn.small_game, [&] { draw_small_game_page(ui, learn.small_game); }},
        {learn.level_check, [&] { draw_level_check_page(ui, learn.level_check); }},
        {learn.glossary, [&] { draw_glossary_page(ui, learn.glossary); }},
        {learn.coordinates, [&] { draw_coordinates_page(ui, learn.coordinates); }},
        {learn.exercises,
         [&] { draw_exercise_page(ui, learn.exercises, learn.glossary, app.actions); }},
        {learn.puzzle_themes, [&] { draw_puzzles_page(ui, learn.puzzles); }},
        {learn.puzzles, [&] { draw_puzzle_page(ui, learn.puzzles, learn.glossary, app.actions); }},
        {learn.mistakes, [&] { draw_mistakes_page(ui, learn.mistakes, learn.lesson); }},
        {learn.progress, [&] { draw_progress_page(ui, learn); }},

        {room, [&] { draw_exercise_room_page(ui, room); }},
        {room.classics, [&] { draw_classics_page(ui, learn.guess); }},
        {learn.guess, [&] { draw_guess_page(ui, learn.guess, learn.glossary); }},
        {room.sets, [&] { draw_set_page(ui, room.sets); }},
        {room.puzzle_sheet, [&] { draw_puzzle_sheet_page(ui, room); }},

        {app.settings_screen, [&] { draw_settings_page(ui, app); }},
        {app.advanced_settings, [&] { draw_advanced_page(ui, app.preferences); }},
        {app.engines, [&] { draw_engines_page(ui, app.engines); }},

        {app.household, [&] { draw_people_page(ui, app.household, app.person_form, app.family); }},
        {app.person_form, [&] { draw_person_form_page(ui, app.person_form); }},
        {app.family, [&] { draw_family_page(ui, app.family); }},
    };
}

std::size_t page_on_show(const std::vector<Page>& pages, const Navigator& navigator) {
    return std::ranges::find_if(pages,
                                [&](const Page& page) { return navigator.shows(page.screen); }) -
           pages.begin();
}

void draw_panel(Widgets& ui, Application& app, const Layout& layout) {
    const auto messages = [&] {
        // The Play page has its own place for them.
        if (!app.navigator.shows(Tab::Play)) {
            draw_messages(ui, app);
        }
    };
    const auto page = [&] {
        const std::vector<Page> pages = pages_of(ui, app);
        const std::size_t shown = page_on_show(pages, app.navigator);
        // Each screen scrolls by itself.
        if (ui.is_under_board()) {
            messages();
            ui.scroll(std::to_string(shown), 0, pages.at(shown).draw);
        } else {
            ui.scroll_with_footer(std::to_string(shown), pages.at(shown).draw, messages);
        }
    };
    const auto area = [&](const char* id, Rect box, float top, float bottom,
                          const Widgets::Content& content) {
        const float side = ui.px(layout.is_compact ? 13 : 16);
        Widgets::place_next_at({box.x + side, box.y + ui.px(top)});
        ui.region(id, {box.width - 2 * side, box.height - ui.px(top) - ui.px(bottom)}, content);
    };
    if (layout.is_compact) {
        area("bar", layout.bar, 0, 0, [&] { ui.top_bar([&] { draw_tabs(ui, app); }); });
        area("panel", layout.panel, 8, 8, page);
    } else {
        ui.draw_box(layout.panel, ui.palette().panel, 12);
        area("panel", layout.panel, 4, 16, [&] {
            draw_tabs(ui, app);
            ui.gap();
            page();
        });
    }
    if (ui.take_back_press()) {
        app.navigator.back();
    }
}

}  // namespace ferz
