#include "ui/coach/review_moves.hpp"

#include <algorithm>

#include "app/coach/coach_marks.hpp"
#include "ui/coach/arrow_legend.hpp"
#include "ui/coach/chances_graph.hpp"
#include "ui/common/action_buttons.hpp"

namespace ferz {
namespace {

std::string move_title(const ReviewSession& session, const Judgement& judgement) {
    return fmt::format("{} · {}",
                       session.words().moves(judgement.position, std::array{judgement.move()}),
                       judgement_title(session.words().language(), judgement));
}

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
        const std::string chances =
            judgement.loss >= 1 ? fmt::format("{:.0f}% → {:.0f}%", before, before - judgement.loss)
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

void draw_verdict(Widgets& ui, const ReviewSession& session, const Judgement& judgement) {
    const Tone tone = tone_of(judgement.verdict);
    const CoachWords words = session.words();
    const std::string comment = words.comment(judgement);
    ui.card(tone, [&] {
        ui.text(move_title(session, judgement), tone, Font::Bold);
        ui.text(comment.empty() ? words.played(judgement.position, judgement.move()) : comment,
                Tone::Normal, Font::Small);
        ui.spaced(2, [&] { draw_arrow_legend(ui, session.shown_marks(), session.board_theme()); });
    });
}

}  // namespace

void draw_review_moves(Widgets& ui, ReviewSession& session, const Actions& actions) {
    const auto verdict = [&] {
        if (const Judgement* judgement = session.shown_judgement()) {
            draw_verdict(ui, session, *judgement);
        }
    };
    const auto buttons = [&] {
        const Action& back = actions[ActionId::PreviousMove];
        const Action& on = actions[ActionId::NextMove];
        const auto pressed =
            ui.buttons({icon_button(back.icon, back.label, actions.applies(back.id)),
                        icon_button(on.icon, on.label, actions.applies(on.id)),
                        {ui.language().tr("Show me"), ButtonKind::Primary,
                         session.shown_judgement() != nullptr}});
        if (pressed == 2) {
            session.show_me(*session.shown_plies() - 1);
        } else if (pressed) {
            actions.run(*pressed == 0 ? back.id : on.id);
        }
    };
    const auto list = [&] { draw_notable_moves(ui, session); };
    if (ui.is_upright()) {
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
