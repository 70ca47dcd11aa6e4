#include "ui/coach/judgement_card.hpp"

#include <array>
#include <vector>

#include "app/coach/coach_marks.hpp"
#include "ui/common/prose.hpp"

namespace ferz {

void draw_words_on(Widgets& ui, const CoachLinks& links, const Judgement& judgement,
                   std::string_view text, Font font) {
    const std::vector<MoveMention> moves = links.show_me.moves_in(text, judgement);
    if (const MoveMention* pressed = draw_prose(ui, links.glossary, text, moves, font)) {
        links.show_me.open(judgement.position, *pressed, links.viewer);
    }
}

void draw_judgement_card(Widgets& ui, const CoachLinks& links, const Judgement& judgement,
                         const Widgets::Content& more) {
    const Tone tone = tone_of(judgement.verdict);
    const CoachWords words = links.show_me.words_for(links.viewer);
    const std::string comment = words.comment(judgement);
    ui.card(tone, [&] {
        ui.text(
            fmt::format("{} · {}", words.moves(judgement.position, std::array{judgement.move()}),
                        judgement_title(ui.language(), judgement)),
            tone, Font::Bold);
        draw_words_on(
            ui, links, judgement,
            comment.empty() ? words.played(judgement.position, judgement.move()) : comment,
            Font::Small);
        more();
    });
}

}  // namespace ferz
