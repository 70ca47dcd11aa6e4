#include "ui/commentary.hpp"

#include "text/ending_text.hpp"
#include "text/engine_text.hpp"
#include "text/refusal_text.hpp"

namespace ferz {

Notice refusal_notice(const Language& language, const Position& position, const Refusal& refusal) {
    return {refusal_text(language, position, refusal), Tone::Accent, marks_for(refusal)};
}

Notice guest_opponent_notice(App& app, const EngineFailure& failure) {
    const Language& language = app.language();
    return {.text = describe(failure, language) + ' ' + language.tr("The game is kept and paused."),
            .tone = Tone::Warning,
            .action_label = language.tr("Let Ferz play in its place"),
            .action =
                [&app] {
                    app.settings().engine.guest.clear();
                    app.send(command::Resume{});
                },
            .still_holds = [&app] { return app.game().is_paused(); }};
}

std::string missing_font_text(const Language& language, const FontName& font) {
    return language.format("The font {} is missing. Install the package {}.", font.family,
                           font.package);
}

void Commentary::on_game_event(const GameEvent& event) {
    const Language& language = app_.language();
    const LiveGame& game = app_.game();
    switch (event.kind) {
        case GameEvent::Kind::Moved:
            on_move(event.node);
            break;
        case GameEvent::Kind::Refused:
            if (app_.settings().explain_moves && event.refusal) {
                app_.notify(refusal_notice(language, game.shown_position(), *event.refusal));
            }
            break;
        case GameEvent::Kind::DrawDeclined:
            if (game.record().computer_side() == event.side) {
                app_.notify({language.tr("The computer declines the draw and plays on.")});
            }
            break;
        case GameEvent::Kind::LowTime:
            app_.play_sound(Sound::LowTime);
            app_.notify({language.tr("Time is running short."), Tone::Accent});
            break;
        case GameEvent::Kind::Ended:
            if (const std::optional<Ending>& ending = game.record().ending) {
                app_.play_sound(Sound::GameEnd);
                app_.speak(ending_text(language, *ending, game.position()));
            }
            break;
        default:
            break;
    }
}

void Commentary::on_move(NodeId node) {
    const GameTree& tree = app_.game().tree();
    const Position& before = tree.position(tree.parent(node));
    app_.announce(before, tree.move(node));
    const std::optional<std::string> remark = move_remark(app_.language(), before, tree.move(node));
    if (remark && app_.settings().explain_moves) {
        app_.notify({*remark});
    }
}

}  // namespace ferz
