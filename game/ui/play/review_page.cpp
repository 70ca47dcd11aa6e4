#include "ui/play/review_page.hpp"

#include "app/coach/coach_marks.hpp"
#include "ui/common/action_buttons.hpp"
#include "ui/common/notice_cards.hpp"
#include "ui/play/chances_graph.hpp"

namespace ferz {
namespace {

std::string move_title(const CoachWords& words, const Judgement& judgement) {
    constexpr std::array signs{"", "", "?!", "?", "??"};
    return words.moves(judgement.position, std::array{judgement.move()}) +
           signs.at(static_cast<std::size_t>(judgement.verdict));
}

void draw_overview(Widgets& ui, ReviewSession& session) {
    const Language& language = ui.language();
    const GameReview& review = *session.review();
    if (const auto plies = draw_chances_graph(ui, review, session.shown_plies())) {
        session.browse_to(*plies);
    }
    ui.text(language.format("Accuracy: White {:.0f}%, Black {:.0f}%", review.accuracy(White),
                            review.accuracy(Black)));
    const std::vector<std::size_t> moments = review.key_moments();
    ui.caption(moments.empty() ? language.tr("Neither side made a mistake.")
                               : language.tr("Winning chances before and after the move"));
    for (const std::size_t index : moments) {
        const Judgement& judgement = review.moves[index];
        const double before = winning_chances(judgement.best.score);
        if (ui.list_row(
                {.title = move_title(session.words(), judgement),
                 .trailing = fmt::format("{:.0f}% → {:.0f}%", before, before - judgement.loss),
                 .trailing_tone = tone_of(judgement.verdict),
                 .selected = session.shown_plies() == index + 1})) {
            session.browse_to(index + 1);
        }
    }
}

void draw_verdict(Widgets& ui, const CoachWords& words, const Judgement& judgement) {
    const Tone tone = tone_of(judgement.verdict);
    ui.card(tone, [&] {
        ui.text(fmt::format("{}  {}", move_title(words, judgement),
                            verdict_title(ui.language(), judgement.verdict)),
                tone, Font::Bold);
        if (judgement.is_fault()) {
            ui.text(words.explain_and_correct(judgement), Tone::Normal, Font::Small);
        }
    });
}

}  // namespace

void draw_review_page(Widgets& ui, Navigator& navigator, ReviewSession& session,
                      CurrentGame& /*game*/, const Actions& actions) {
    const Language& language = ui.language();
    if (ui.back_heading(language.tr("Game review"))) {
        navigator.back();
    }
    if (!session.review()) {
        if (draw_waiting(ui, language.tr("Looking at every move…"), session.progress())) {
            session.discard();
        }
        return;
    }
    // The verdict is in the footer so that its changing height moves nothing under the pointer.
    ui.scroll_with_footer(
        "review", [&] { draw_overview(ui, session); },
        [&] {
            if (const Judgement* judgement = session.shown_judgement()) {
                draw_verdict(ui, session.words(), *judgement);
            }
            draw_actions(ui, actions,
                         {{.id = ActionId::PreviousMove, .is_icon_only = true},
                          {.id = ActionId::NextMove, .is_icon_only = true}});
            if (ui.button(language.tr("Try again"), ButtonKind::Primary,
                          session.has_own_mistakes())) {
                session.try_again();
            }
        });
}

}  // namespace ferz
