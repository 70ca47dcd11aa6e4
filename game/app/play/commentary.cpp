#include "app/play/commentary.hpp"

#include "text/game_end_text.hpp"

namespace ferz {
namespace {

void comment_on_move(const GameTree& tree, NodeId node, const Services& services) {
    const Position& before = tree.position(tree.parent(node));
    services.voice.announce(before, tree.move(node));
    const std::optional<std::string> remark =
        move_remark(services.language(), before, tree.move(node));
    if (remark && services.settings().explain_moves) {
        services.notices.post({*remark});
    }
}

}  // namespace

void comment_on(const GameEvent& event, const LiveGame& game, const Services& services,
                bool has_earned_star) {
    const Language& language = services.language();
    switch (event.kind) {
        case GameEvent::Kind::Moved:
            comment_on_move(game.tree(), event.node, services);
            break;
        case GameEvent::Kind::Refused:
            if (services.settings().explain_moves && event.refusal) {
                services.notices.post(
                    refusal_notice(language, game.shown_position(), *event.refusal));
            }
            break;
        case GameEvent::Kind::DrawDeclined:
            if (game.record().computer_side() == event.side) {
                services.notices.post(
                    {language.tr("Your opponent declines the draw and plays on.")});
            }
            break;
        case GameEvent::Kind::LowTime:
            services.voice.play(Cue::LowTime);
            services.notices.post({language.tr("Time is running short."), Tone::Accent});
            break;
        case GameEvent::Kind::Ended:
            if (const std::optional<GameEnd>& game_end = game.record().game_end) {
                if (game_end->winner && game_end->winner != game.record().computer_side()) {
                    services.celebration.start(has_earned_star ? Feat::Star : Feat::Win);
                } else {
                    services.voice.play(Cue::GameEnd);
                }
                services.voice.speak(game_end_text(language, *game_end, game.position()));
            }
            break;
        default:
            break;
    }
}

bool outdates_notice(const GameEvent& event, const LiveGame& game, const Notices& notices) {
    const bool is_reply = event.kind == GameEvent::Kind::Moved && game.is_on() &&
                          game.record().computer_side() == event.side;
    // The computer's reply leaves time to read words, but marks on the board would be stale.
    return (event.changes_board() || event.kind == GameEvent::Kind::Ended) &&
           (!is_reply || !notices.marks().empty());
}

}  // namespace ferz
