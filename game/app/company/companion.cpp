#include "app/company/companion.hpp"

namespace ferz {

std::optional<Companion::Presence> Companion::presence() const {
    const LiveGame& game = game_.live();
    if (!banter_ || game.mode() != GameMode::Play) {
        return std::nullopt;
    }
    const std::optional<Quip>& quip = banter_->quip();
    const bool speaks = quip && services_.settings().chatter != Chatter::None;
    return Presence{banter_->character(), banter_->mood(game),
                    speaks ? quip->in(services_.language()) : ""};
}

void Companion::on_event(const GameEvent& event) {
    const LiveGame& game = game_.live();
    const Chatter chatter = services_.settings().chatter;
    const std::optional<Character> seated = character_seated_in(game.record());
    const bool is_new_game = event.kind == GameEvent::Kind::Started;
    games_started_ += int{is_new_game};
    if (is_new_game || (banter_ && banter_->character() != seated)) {
        banter_.reset();
    }
    bool has_spoken = false;
    if (banter_) {
        has_spoken = banter_->hear(event, game, chatter);
    } else if (seated && game.is_on()) {
        banter_.emplace(game, ladder_.value(), chatter, is_new_game && games_started_ == 1);
        has_spoken = true;
    }
    if (const std::optional<Presence> shown = has_spoken ? presence() : std::nullopt) {
        services_.voice.speak(shown->words);
    }
}

}  // namespace ferz
