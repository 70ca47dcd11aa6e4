#include "ui/learn/lesson_page.hpp"

#include "rules/move_generation.hpp"
#include "text/escapes_text.hpp"
#include "ui/common/prose.hpp"
#include "ui/company/speakers.hpp"
#include "ui/learn/task_feedback_card.hpp"
#include "ui/learn/winnings.hpp"

namespace ferz {
namespace {

void draw_open_task(Widgets& ui, LessonSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    // Right under the board is where the answer to a try is seen.
    if (ui.is_under_board()) {
        draw_task_feedback(ui, session, &glossary);
    }
    ui.card(Tone::Accent, [&] {
        ui.caption(language.format("Task {} of {}", session.task_index() + 1,
                                   session.lesson().tasks.size()));
        draw_prose(ui, glossary, session.task().prompt.in(language));
        if (const std::optional<int> move = session.move_number()) {
            ui.caption(language.format("Your move {} of {}", *move, session.task().length));
        }
    });
    if (!ui.is_under_board()) {
        draw_task_feedback(ui, session, &glossary);
    }
}

void draw_solved_task(Widgets& ui, LessonSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    const TaskRunner& runner = session.runner();
    ui.card(Tone::Good, [&] {
        if (session.is_last_task()) {
            draw_feat(ui, Feat::Lesson,
                      session.completes_rules() ? language.tr("Now you know all the rules!")
                                                : language.tr("The lesson is finished!"));
        } else {
            ui.caption(language.format("Task {} of {}: done", session.task_index() + 1,
                                       session.lesson().tasks.size()));
        }
        draw_coach_saying(ui, Mood::Pleased, [&] {
            if (!session.is_last_task()) {
                ui.text(session.cheer(), Tone::Good, Font::Bold);
            }
            if (runner.feedback()) {
                draw_prose(ui, glossary, session.feedback());
            }
            if (!runner.found_another_way()) {
                draw_prose(ui, glossary, session.task().praise.in(language));
            }
        });
        if (session.names_squares() && legal_moves(runner.position()).empty()) {
            ui.caption(escapes_text(language, runner.position()));
        }
        if (session.is_drill() && ui.link(language.tr("Play it once more"))) {
            session.restart();
        }
    });
}

void draw_shown_idea(Widgets& ui, LessonSession& session, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    ui.scroll_with_footer(
        "idea",
        [&] {
            ui.card(Tone::Accent, [&] {
                draw_coach_saying(ui, Mood::Calm, [&] {
                    ui.caption(language.tr("First watch the board"));
                    draw_prose(ui, glossary, session.lesson().text.in(language));
                });
            });
        },
        [&] {
            if (const auto pressed = ui.buttons({{language.tr("Let me try"), ButtonKind::Primary},
                                                 {language.tr_in("lesson", "Once more")}})) {
                *pressed == 0 ? session.stop_showing() : session.show_idea();
            }
        });
}

void draw_lesson_body(Widgets& ui, LessonSession& session, GlossaryLookup& glossary, float room) {
    // A finished lesson leaves the room to what comes next.
    if (session.is_solved() && session.is_last_task() && ui.is_under_board()) {
        return draw_solved_task(ui, session, glossary);
    }
    const std::string& text = session.lesson().text_at(session.task_index()).in(ui.language());
    const Tone tone = session.task_index() == 0 || session.task().text ? Tone::Normal : Tone::Muted;
    // In a small panel the explanation goes last, so that the task needs no scrolling.
    const float height = ui.measure(text, Font::Body, ui.width()).y;
    const bool is_answered = session.is_solved() || session.runner().feedback().has_value();
    const bool text_leads = ui.is_under_board() ? height + ui.px(is_answered ? 240 : 160) <= room
                                                : 2 * height < Widgets::height_left();
    if (text_leads) {
        draw_prose(ui, glossary, text, tone);
    }
    session.is_solved() ? draw_solved_task(ui, session, glossary)
                        : draw_open_task(ui, session, glossary);
    if (!text_leads) {
        draw_prose(ui, glossary, text, tone);
    }
}

void draw_help_buttons(Widgets& ui, LessonSession& session) {
    const Language& language = ui.language();
    if (const auto pressed =
            ui.buttons({{.label = language.tr_in("lesson", "Hint"),
                         .enabled = session.runner().can_hint(),
                         .icon = "hint"},
                        {.label = language.tr_in("lesson", "Restart"),
                         .enabled = session.runner().has_moved() || session.task().varies,
                         .icon = "undo"}})) {
        *pressed == 0 ? session.ask_for_hint() : session.restart();
    }
}

void draw_onward_buttons(Widgets& ui, LessonSession& session) {
    const Language& language = ui.language();
    if (session.ends_section() && session.lesson().section == LessonSection::Rules) {
        ui.caption(
            language.tr("That was the last rule. For a first game, choose the lowest level."));
    }
    if (session.ends_section() && ui.button(language.tr("Play a game"), ButtonKind::Primary)) {
        session.offer_game();
    }
    const char* label = language.tr("Next task");
    if (session.is_last_task() && session.is_alone()) {
        label = language.tr_in("exercise", "Finish");
    } else if (session.is_last_task()) {
        label = session.is_last_lesson() ? language.tr("All lessons") : language.tr("Next lesson");
    }
    if (ui.button(label, session.ends_section() ? ButtonKind::Normal : ButtonKind::Primary)) {
        session.advance();
    }
}

}  // namespace

void draw_lesson_page(Widgets& ui, LessonSession& session, GlossaryLookup& glossary,
                      SmallGameSession& small_game) {
    const Language& language = ui.language();
    ui.back_heading(session.lesson().title.in(language));
    if (session.is_showing()) {
        return draw_shown_idea(ui, session, glossary);
    }
    const float room = Widgets::height_left();
    ui.scroll_with_footer(
        "lesson", [&] { draw_lesson_body(ui, session, glossary, room); },
        [&] {
            session.is_solved() ? draw_onward_buttons(ui, session) : draw_help_buttons(ui, session);
        },
        [&] {
            const SmallGame* game = session.small_game();
            if (game != nullptr && session.is_solved() && session.is_last_task() &&
                !session.is_alone() &&
                ui.list_row({.title = language.tr(game->title),
                             .subtitle = language.tr("A small game"),
                             .trailing = "→",
                             .trailing_tone = Tone::Accent})) {
                small_game.open(*game);
            }
        });
}

}  // namespace ferz
