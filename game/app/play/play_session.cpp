#include "app/play/play_session.hpp"

#include "app/play/game_status.hpp"
#include "board/animation.hpp"
#include "notation/names.hpp"
#include "rules/move_generation.hpp"
#include "text/escapes_text.hpp"
#include "text/game_end_text.hpp"

namespace ferz {

std::optional<PlayQuestion> PlaySession::question() const {
    const LiveGame& game = game_.live();
    const Language& language = services_.language();
    if (!game.is_on()) {
        return std::nullopt;
    }
    if (resigning_) {
        std::string of_a_friend = resigning_ == White ? language.tr("Does White resign?")
                                                      : language.tr("Does Black resign?");
        if (const std::string& name = game.record().players[*resigning_].name; !name.empty()) {
            of_a_friend = language.format("Does {} resign?", name);
        }
        return PlayQuestion{
            game.record().computer_side() ? language.tr("Resign this game?") : of_a_friend,
            language.tr("Resign"), language.tr("Play on"), true};
    }
    if (game.awaits_claim()) {
        return PlayQuestion{claim_text(language, game.claims()), language.tr("Claim a draw"),
                            language.tr("Play on")};
    }
    if (game.offer() && game.record().computer_side() != ~game.offer()->by) {
        return PlayQuestion{offer_question(game, *game.offer(), language), language.tr("Agree"),
                            language.tr("Decline")};
    }
    return std::nullopt;
}

void PlaySession::answer(bool yes) {
    if (const std::optional<Color> side = std::exchange(resigning_, std::nullopt); !side) {
        game_.send(command::Answer{yes});
    } else if (yes) {
        game_.send(command::Resign{*side});
    }
}

void PlaySession::ask_to_resign() {
    resigning_ = game_.live().acting_side();
    services_.navigator.show(Tab::Play);
}

bool PlaySession::can_other_friend_resign() const {
    return resigning_ && !game_.live().record().computer_side();
}

void PlaySession::ask_other_friend_to_resign() {
    resigning_ = ~resigning_.value_or(White);
}

bool PlaySession::can_rematch() const {
    const GameRecord& record = game_.live().record();
    return record.game_end && (record.seed != 0 || record.computer_side());
}

void PlaySession::rematch() {
    GameRecord record = rematch_of(game_.live().record(), services_.random());
    const std::optional<Color> computer = record.computer_side();
    if (computer && services_.settings().match_level &&
        record.players[*computer].seat == Seat::Ferz && !record.players[*computer].character) {
        record.players[*computer].rating = opponent_.matched_level();
    }
    game_.start(std::move(record));
}

void PlaySession::play_from_here() {
    const LiveGame& game = game_.live();
    if (game.record().computer_side() || game.is_on()) {
        game_.start(game_on_from(game.record(), game.cursor()));
    } else {
        form_.open(line_up_to(game.tree(), game.cursor()));
        // The form remembers the colours of the friends' first game, and this may be a rematch.
        const std::string& white = game.record().players[White].name;
        if (!white.empty() && name_key(white) == name_key(form_.choices().terms.names[Black])) {
            form_.swap_friends();
        }
    }
}

bool PlaySession::can_explain_end() const {
    const Position& shown = game_.live().shown_position();
    return services_.settings().explain_moves && legal_moves(shown).empty() &&
           !failed_escapes(shown).empty();
}

void PlaySession::explain_end() {
    const Language& language = services_.language();
    services_.notices.post({.text = escapes_text(language, game_.live().shown_position()),
                            .action_label = language.tr("Show me on the board"),
                            .action = [this] { explain_escape(0); }});
}

void PlaySession::on_event(const GameEvent& event) {
    using Kind = GameEvent::Kind;
    const std::optional<Color> computer = game_.live().record().computer_side();
    const bool is_new_turn =
        event.kind == Kind::Moved || event.kind == Kind::TakenBack || event.kind == Kind::Started;
    if (is_new_turn && !computer && services_.settings().turn_board) {
        // Long enough to see the move land.
        turn_board_at_ = services_.pulse.now() + 2 * glide_time;
    }
    // The computer's reply does not withdraw the question; the player's own move does.
    if (is_new_turn && (event.kind != Kind::Moved || computer != event.side)) {
        resigning_.reset();
    }
    if (event.kind == Kind::Offered && computer != event.side) {
        services_.navigator.show(Tab::Play);
    }
}

void PlaySession::update() {
    if (turn_board_at_ && services_.pulse.now() < *turn_board_at_) {
        services_.pulse.wake_at(*turn_board_at_);
    } else if (std::exchange(turn_board_at_, std::nullopt)) {
        const LiveGame& game = game_.live();
        if (game.is_on() && !game.record().computer_side() &&
            game.record().bottom != game.position().side_to_move()) {
            game_.send(command::Flip{});
        }
    }
}

void PlaySession::explain_escape(std::size_t index) {
    const Position& position = game_.live().shown_position();
    const std::vector<Refusal> escapes = failed_escapes(position);
    const Refusal& escape = escapes.at(index);
    Notice notice = refusal_notice(services_.language(), position, escape);
    notice.marks.push_back(arrow_mark(escape.attempt.from, escape.attempt.to, MarkColor::Blue));
    if (index + 1 < escapes.size()) {
        notice.action_label = services_.language().tr("And another way?");
        notice.action = [this, index] { explain_escape(index + 1); };
    }
    services_.notices.post(std::move(notice));
}

}  // namespace ferz
