#include "app/play/play_buttons.hpp"

namespace ferz {
namespace {

std::vector<ActionButton> buttons_for_the_game(const Application& app) {
    using enum ActionId;
    const LiveGame& game = app.game.live();
    if (game.cursor() != game.tip()) {
        return {{BackToGame, ButtonKind::Primary}, {PlayFromHere}};
    }
    if (app.play.session.can_rematch()) {
        return {{Rematch}, {Analyse}};
    }
    if (!game.is_on()) {
        return {{Analyse}};
    }
    if (game.claims().any()) {
        return {{TakeBack}, {ClaimDraw, ButtonKind::Primary}};
    }
    return {{TakeBack}, {OfferDraw}, {Resign}};
}

}  // namespace

std::vector<ActionButton> browsing_buttons(const Application& app) {
    using enum ActionId;
    const LiveGame& game = app.game.live();
    const bool deletes = game.is_in_variation() && !game.is_on() && !app.analysis.notes.is_open();
    std::vector<ActionButton> row;
    for (const ActionId id :
         {Flip, FirstMove, PreviousMove, NextMove, LastMove, deletes ? DeleteFromHere : Help}) {
        row.push_back({id, ButtonKind::Quiet, true});
    }
    return row;
}

std::vector<std::vector<ActionButton>> play_buttons(const Application& app) {
    using enum ActionId;
    const LiveGame& game = app.game.live();
    std::vector<std::vector<ActionButton>> rows;
    if (game.mode() == GameMode::Analysis) {
        rows.push_back({{.id = OpenNotes, .is_icon_only = true},
                        {.id = Gather, .is_icon_only = true},
                        {ActionId::Outlook}});
        rows.push_back({{Explore}, {Review}});
        rows.push_back({{LeaveAnalysis}, {PlayFromHere}, {.id = NewGame, .is_icon_only = true}});
        return rows;
    }
    if (app.coach.blunder_offer.blunder()) {
        return rows;
    }
    if (game.is_on()) {
        rows.push_back({{.id = Hint, .label = app.coach.advisor.hint_label()},
                        {Threats},
                        {ActionId::Outlook}});
    } else if (app.actions.applies(Review)) {
        rows.push_back(
            {{Review, app.coach.review.has_begun() ? ButtonKind::Normal : ButtonKind::Primary}});
    }
    const bool is_untouched = game.tip() == GameTree::root && !game.record().game_end;
    if (app.play.session.can_rematch() && game.cursor() == game.tip() && !rows.empty()) {
        rows.back().push_back({Rematch});
        rows.push_back({{Analyse}});
    } else if (!is_untouched || game.claims().any()) {
        rows.push_back(buttons_for_the_game(app));
    }
    const bool has_lessons_first = is_untouched && app.actions.applies(OpenToday);
    if (has_lessons_first) {
        rows.push_back({{OpenToday, ButtonKind::Primary}});
    }
    const bool has_new_game_first = is_untouched && !has_lessons_first && !app.game.is_asked_for();
    rows.push_back({{NewGame, has_new_game_first ? ButtonKind::Primary : ButtonKind::Normal}});
    if (game.is_paused()) {
        rows.back().push_back({Resume, ButtonKind::Primary});
        if (app.actions.applies(ChangeLevel)) {
            rows.push_back({{ChangeLevel}});
        }
    } else if (game.clock().running()) {
        rows.back().push_back({Pause});
    } else if (!is_untouched && app.actions.applies(ChangeLevel)) {
        rows.back().push_back({ChangeLevel});
    }
    return rows;
}

}  // namespace ferz
