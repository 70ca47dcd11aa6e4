#include "ui/coach/key_moment_page.hpp"

#include "app/coach/coach_marks.hpp"
#include "ui/coach/arrow_legend.hpp"
#include "ui/coach/judgement_card.hpp"
#include "ui/common/prose.hpp"
#include "ui/learn/task_feedback_card.hpp"

namespace ferz {
namespace {

void draw_mended_moment(Widgets& ui, KeyMoments& moments, GlossaryLookup& glossary) {
    ui.card(Tone::Good, [&] {
        ui.text(ui.language().tr("Yes, that is better!"), Tone::Good, Font::Bold);
        if (moments.runner().found_another_way()) {
            draw_prose(ui, glossary, moments.feedback());
        }
    });
    if (ui.link(ui.language().tr("What was wrong in the game?"))) {
        moments.explain();
    }
}

void draw_moment(Widgets& ui, KeyMoments& moments, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    if (moments.is_solved() && !moments.is_explained()) {
        return draw_mended_moment(ui, moments, glossary);
    }
    ui.text(moments.introduction());
    if (!moments.is_told()) {
        ui.text(language.tr("Find a better move."), Tone::Accent, Font::Bold);
        draw_task_feedback(ui, moments, &glossary);
        return;
    }
    const Tone tone = tone_of(moments.judgement().verdict);
    ui.card(tone, [&] {
        ui.text(language.format("In the game: {}", judgement_title(language, moments.judgement())),
                tone, Font::Bold);
        draw_words_on(ui, {glossary, moments.demonstrator(), moments.viewer()}, moments.judgement(),
                      moments.explanation());
    });
}

void draw_moment_legend(Widgets& ui, const KeyMoments& moments, const BoardPalette& board) {
    if (moments.is_explained() || moments.runner().state() == TaskRunner::State::Asking) {
        draw_legend_line(ui, mixed(board.light, board.red, 0.5F),
                         ui.language().tr("Your move in the game"));
    }
    if (moments.is_explained()) {
        draw_legend_line(ui, board.green, mark_meaning(ui.language(), CommentMark::Colour::Green));
    }
}

void draw_moment_buttons(Widgets& ui, KeyMoments& moments) {
    const Language& language = ui.language();
    if (moments.is_told()) {
        const bool is_last = moments.index() + 1 == moments.count();
        // Who did not find the move should see it first.
        const auto kind_if = [](bool is_next) {
            return is_next ? ButtonKind::Primary : ButtonKind::Normal;
        };
        if (const auto pressed = ui.buttons(
                {{language.tr("Show me"), kind_if(!moments.is_solved())},
                 {is_last ? language.tr_in("exercise", "Finish") : language.tr("Next moment"),
                  kind_if(moments.is_solved())}})) {
            *pressed == 0 ? moments.show_me() : moments.advance();
        }
        return;
    }
    const TaskRunner& runner = moments.runner();
    if (const auto pressed = ui.buttons({{.label = language.tr("Hint"),
                                          .enabled = runner.can_hint() && runner.hint_steps() == 0,
                                          .icon = "hint"},
                                         {language.tr("Tell me")}})) {
        *pressed == 0 ? moments.ask_for_hint() : moments.give_up();
    }
}

}  // namespace

void draw_key_moment_page(Widgets& ui, KeyMoments& moments, GlossaryLookup& glossary,
                          BoardTheme theme) {
    ui.back_heading(ui.language().format("Moment {} of {}", moments.index() + 1, moments.count()));
    ui.scroll_with_footer(
        "moment",
        [&] {
            draw_moment(ui, moments, glossary);
            draw_moment_legend(ui, moments, board_palette_for(theme));
        },
        [&] { draw_moment_buttons(ui, moments); });
}

}  // namespace ferz
