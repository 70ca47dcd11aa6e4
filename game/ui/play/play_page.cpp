#include "ui/play/play_page.hpp"

#include "app/play/game_status.hpp"
#include "ui/analysis/notes_card.hpp"
#include "ui/analysis/study_heading.hpp"
#include "ui/common/action_buttons.hpp"
#include "ui/common/move_list.hpp"

namespace ferz {
namespace {

void draw_status(Widgets& ui, const PlayView& view) {
    const LiveGame& game = view.game.live();
    const GameStatus status = status_of(game, ui.language(), view.coach_asks);
    const bool tells_result = game.record().game_end && game.cursor() == game.tip();
    const auto write = [&] {
        ui.spaced(4, [&] {
            ui.heading(status.headline);
            tells_result ? ui.text(status.detail) : ui.caption(status.detail);
        });
        if (view.play.can_explain_end() && ui.link(ui.language().tr("Why is there no way out?"))) {
            view.play.explain_end();
        }
    };
    tells_result ? ui.card(Tone::Accent, write) : write();
}

void draw_navigation(Widgets& ui, const Actions& actions, bool offers_deletion) {
    using enum ActionId;
    std::vector<ActionButton> row;
    for (const ActionId id : {Flip, FirstMove, PreviousMove, NextMove, LastMove,
                              offers_deletion ? DeleteFromHere : Help}) {
        row.push_back({id, ButtonKind::Quiet, true});
    }
    draw_actions(ui, actions, row);
}

void draw_question(Widgets& ui, const Actions& actions, const PlayQuestion& question) {
    ui.card(Tone::Accent, [&] {
        ui.text(question.text);
        draw_actions(ui, actions,
                     {{.id = ActionId::AnswerYes,
                       .kind = question.is_grave ? ButtonKind::Danger : ButtonKind::Primary,
                       .label = question.yes},
                      {.id = ActionId::AnswerNo, .label = question.no}});
    });
}

std::vector<ActionButton> buttons_for_the_game(const LiveGame& game) {
    using enum ActionId;
    if (game.cursor() != game.tip()) {
        return {{BackToGame, ButtonKind::Primary}, {PlayFromHere}};
    }
    if (!game.is_on()) {
        return {{Rematch}, {Analyse}};
    }
    if (game.claims().any()) {
        return {{TakeBack}, {ClaimDraw, ButtonKind::Primary}};
    }
    return {{TakeBack}, {OfferDraw}, {Resign}};
}

void draw_analysis_buttons(Widgets& ui, const PlayView& view) {
    using enum ActionId;
    if (view.notes.is_open()) {
        draw_notes_card(ui, view.notes, view.actions);
        return;
    }
    // Two rows at any width, to leave room for notes and variations.
    const bool is_narrow = ui.width() < ui.px(380);
    draw_actions(ui, view.actions,
                 {{.id = OpenNotes, .is_icon_only = is_narrow}, {Explore}, {Review}});
    draw_actions(ui, view.actions,
                 {{LeaveAnalysis}, {PlayFromHere}, {.id = NewGame, .is_icon_only = true}});
}

void draw_play_buttons(Widgets& ui, const PlayView& view) {
    using enum ActionId;
    const LiveGame& game = view.game.live();
    const Actions& actions = view.actions;
    if (game.is_on()) {
        draw_actions(ui, actions, {{.id = Hint, .label = view.advisor.hint_label()}, {Threats}});
    } else if (actions.applies(Review)) {
        draw_actions(ui, actions,
                     {{Review, view.has_review ? ButtonKind::Normal : ButtonKind::Primary}});
    }
    const bool is_untouched = game.tip() == GameTree::root && !game.record().game_end;
    if (!is_untouched || game.claims().any()) {
        draw_actions(ui, actions, buttons_for_the_game(game));
    }
    std::vector<ActionButton> last_row{
        {NewGame, is_untouched ? ButtonKind::Primary : ButtonKind::Normal}};
    if (game.is_paused()) {
        last_row.push_back({Resume, ButtonKind::Primary});
    } else if (game.clock().running()) {
        last_row.push_back({Pause});
    }
    draw_actions(ui, actions, last_row);
}

}  // namespace

void draw_play_page(Widgets& ui, const PlayView& view) {
    const LiveGame& game = view.game.live();
    const auto body = [&] {
        const StudyTitle title =
            game.mode() == GameMode::Analysis ? title_of(game.record()) : StudyTitle{};
        // The card for notes needs their room.
        if (!view.notes.is_open()) {
            title.chapter.empty() ? draw_status(ui, view)
                                  : draw_study_heading(ui, title, view.actions);
        }
        view.draw_cards();
        if (const auto press = draw_move_list(ui, game.tree(), game.cursor(), view.letters)) {
            press->is_right ? view.notes.open_at(press->node)
                            : view.game.send(command::Browse{press->node});
        }
    };
    ui.scroll_with_footer("play", body, [&] {
        draw_navigation(ui, view.actions,
                        game.is_in_variation() && !game.is_on() && !view.notes.is_open());
        if (const std::optional<PlayQuestion> question = view.play.question()) {
            draw_question(ui, view.actions, *question);
        } else if (game.mode() == GameMode::Analysis) {
            draw_analysis_buttons(ui, view);
        } else if (!view.coach_asks) {
            draw_play_buttons(ui, view);
        }
    });
}

}  // namespace ferz
