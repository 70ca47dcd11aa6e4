#include "ui/coach/review_moves.hpp"

#include <algorithm>

#include "app/coach/coach_marks.hpp"
#include "notation/pgn_spelling.hpp"
#include "text/number_text.hpp"
#include "ui/coach/arrow_legend.hpp"
#include "ui/coach/chances_graph.hpp"
#include "ui/common/action_buttons.hpp"

namespace ferz {
namespace {

void draw_notable_moves(Widgets& ui, ReviewSession& session) {
    const GameReview& review = *session.review();
    if (const auto plies = draw_chances_graph(ui, review, session.shown_plies())) {
        session.browse_to(*plies);
    }
    std::vector<std::size_t> notable;
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        if (review.moves[index].is_fault() || review.moves[index].praise) {
            notable.push_back(index);
        }
    }
    if (notable.empty()) {
        ui.text(ui.language().tr("Neither side made a mistake."), Tone::Muted);
    }
    ui.long_list(notable.size(), true, [&](std::size_t row) {
        const Judgement& judgement = review.moves[notable[row]];
        const double before = winning_chances(judgement.best.score);
        const std::string chances = judgement.loss >= 1
                                        ? percent_text(ui.language(), before) + " → " +
                                              percent_text(ui.language(), before - judgement.loss)
                                        : "";
        const std::string title = fmt::format(
            "{}  {}", session.words().moves(judgement.position, std::array{judgement.move()}),
            session.name_of(judgement.mover()));
        if (ui.list_row({title, judgement_title(ui.language(), judgement), chances,
                         tone_of(judgement.verdict), session.shown_plies() == notable[row] + 1,
                         true})) {
            session.browse_to(notable[row] + 1);
        }
    });
}

void draw_verdict(Widgets& ui, const ReviewSession& session, const CoachLinks& links) {
    const Judgement* judgement = session.shown_judgement();
    if (judgement == nullptr) {
        ui.caption(
            ui.language().tr("Make any move on the board, and the coach tells what comes of it."));
        return;
    }
    draw_judgement_card(ui, links, *judgement, [&] {
        ui.spaced(2, [&] { draw_arrow_legend(ui, session.shown_marks(), session.board_theme()); });
        if (const int nag = session.shown_foreign_nag(); nag != 0) {
            ui.caption(ui.language().format(
                "The mark {} came with the game, and is not the coach's.", glyph_of(nag)));
        }
    });
}

}  // namespace

void draw_review_moves(Widgets& ui, ReviewSession& session, const CoachLinks& links,
                       const Actions& actions) {
    const auto verdict = [&] { draw_verdict(ui, session, links); };
    const auto buttons = [&] {
        constexpr std::array ids{ActionId::PreviousMove, ActionId::NextMove, ActionId::Outlook};
        const Action& back = actions[ids[0]];
        const Action& on = actions[ids[1]];
        const auto pressed =
            ui.buttons({icon_button(back.icon, back.label, actions.applies(back.id)),
                        icon_button(on.icon, on.label, actions.applies(on.id)),
                        {actions[ids[2]].label, ButtonKind::Normal, actions.applies(ids[2])},
                        {ui.language().tr("Show me"), ButtonKind::Primary,
                         session.shown_judgement() != nullptr}});
        if (pressed == 3) {
            session.show_me(*session.shown_plies() - 1);
        } else if (pressed) {
            actions.run(ids.at(*pressed));
        }
    };
    const auto list = [&] { draw_notable_moves(ui, session); };
    if (ui.is_compact()) {
        // The body keeps one height, so that the arrows stay under the finger.
        const float room = std::min(ui.px(176), Widgets::height_left() - ui.target(0) - ui.px(8));
        ui.region("verdict", {ui.width(), room}, verdict);
        buttons();
        list();
        return;
    }
    // The verdict is in the footer so that its changing height moves nothing under the pointer.
    ui.scroll_with_footer("moves", list, [&] {
        verdict();
        buttons();
    });
}

}  // namespace ferz
