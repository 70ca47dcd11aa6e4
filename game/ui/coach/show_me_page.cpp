#include "ui/coach/show_me_page.hpp"

#include "app/coach/coach_marks.hpp"
#include "ui/coach/arrow_legend.hpp"
#include "ui/common/prose.hpp"

namespace ferz {
namespace {

const char* part_title(const Language& language, ShowMe::Part part) {
    // By ShowMe::Part.
    constexpr std::array titles{mark_tr("What the move leads to"),
                                mark_tr("What was better"),
                                mark_tr("The threat"),
                                mark_tr("The idea"),
                                mark_tr("The move that you tried"),
                                mark_tr("About this move"),
                                mark_tr("On the board")};
    return language.tr(titles.at(static_cast<std::size_t>(part)));
}

void draw_frame_words(Widgets& ui, ShowMe& show, GlossaryLookup& glossary) {
    const Language& language = ui.language();
    const ShowMe::Frame& frame = show.frame();
    const bool is_good = frame.part == ShowMe::Part::Better || frame.part == ShowMe::Part::Hint;
    const Judgement* verdict = show.verdict();
    const Tone tone =
        verdict != nullptr ? tone_of(verdict->verdict) : (is_good ? Tone::Good : Tone::Accent);
    const std::vector<MoveMention> moves =
        verdict != nullptr ? show.moves_in(frame.words, *verdict) : std::vector<MoveMention>{};
    const MoveMention* pressed = nullptr;
    ui.card(tone, [&] {
        if (verdict != nullptr) {
            ui.text(judgement_title(language, *verdict), tone, Font::Bold);
        } else if (const auto [step, steps] = show.place(); step > 0 && steps > 1) {
            ui.caption(language.format("Step {} of {}", step, steps));
        }
        pressed = draw_prose(ui, glossary, frame.words, moves, Font::Body);
    });
    draw_arrow_legend(ui, frame.marks, show.board_theme());
    if (pressed != nullptr) {
        show.follow(*pressed);
    }
}

const char* onward_label(const Language& language, const ShowMe& show) {
    if (show.is_last()) {
        return show.is_in_try() ? language.tr("Back to the explanation") : language.tr("Got it");
    }
    return show.is_before_better_line() ? language.tr("What was better?")
                                        : language.tr("Next step");
}

void draw_step_buttons(Widgets& ui, ShowMe& show) {
    const Language& language = ui.language();
    if (!show.is_in_try()) {
        ui.caption(language.tr("You can try any move on the board."));
    } else if (!show.is_last() && ui.link(language.tr("Back to the explanation"))) {
        show.leave_try();
    }
    if (const auto pressed =
            ui.buttons({icon_button("previous", language.tr("Previous step"), !show.is_first()),
                        {onward_label(language, show), ButtonKind::Primary}})) {
        *pressed == 0 ? show.on_browse(-1) : show.go_on();
    }
}

}  // namespace

void draw_show_me_page(Widgets& ui, ShowMe& show, GlossaryLookup& glossary) {
    ui.back_heading(part_title(ui.language(), show.frame().part));
    ui.scroll_with_footer(
        "steps", [&] { draw_frame_words(ui, show, glossary); },
        [&] { draw_step_buttons(ui, show); });
}

}  // namespace ferz
