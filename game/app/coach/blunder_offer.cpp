#include "app/coach/blunder_offer.hpp"

#include "app/coach/coach_marks.hpp"
#include "coach/task.hpp"
#include "company/counsel.hpp"

namespace ferz {

std::string BlunderOffer::warning() const {
    return blunder_warning(services_.language(), blunder().value(), watch_.stops() - 1);
}

std::string BlunderOffer::reason() const {
    return tells_why_ && blunder()
               ? services_.coach_words().addressing(blunder()->mover()).consequence(*blunder())
               : "";
}

ShowMe::Viewer BlunderOffer::viewer() const {
    return {game_.live().record().bottom, blunder()->mover(), blunder()->rating};
}

void BlunderOffer::show_me() {
    show_me_.open(*blunder(), viewer(), false);
}

void BlunderOffer::take_back() {
    if (const Move held = watch_.held()) {
        watch_.dismiss();
        game_.send(command::Withdraw{held});
    } else {
        game_.send(command::TakeBack{});
    }
    game_.send(command::Resume{});
}

void BlunderOffer::play_on() {
    const Move held = watch_.held();
    if (blunder()) {
        game_.send(command::Resume{});
    }
    watch_.dismiss();
    if (held) {
        game_.send(command::Play{attempt_of(held, game_.live().position().variant())});
    }
}

bool BlunderOffer::holds_back(MoveAttempt attempt) {
    const auto move = try_move(game_.live().position(), attempt);
    return watch_.held() || blunder() ||
           (warns() && move && watch_.holds_back(game_.live(), *move, rater_.strength()));
}

void BlunderOffer::on_event(const GameEvent& event) {
    if (warns() || event.kind == GameEvent::Kind::Started) {
        watch_.on_event(event, game_.live(), rater_.strength());
    }
}

void BlunderOffer::update(bool shows_live_game) {
    const LiveGame& game = game_.live();
    // The offer pauses a timed game, so resuming it is an answer too.
    const bool was_resumed = blunder() && game.record().is_timed() && !game.is_paused();
    if (was_resumed || (!warns() && holds_computer())) {
        play_on();
    }
    if (watch_.update()) {
        tells_why_ = false;
        game_.send(command::CancelPremove{});
        game_.send(command::MarkAssisted{});
        if (game.record().is_timed()) {
            game_.send(command::Pause{});
        }
        if (shows_live_game) {
            services_.navigator.show(Tab::Play);
        }
    }
    if (watch_.is_judging()) {
        services_.pulse.await_work();
    } else if (watch_.held() && !blunder()) {
        play_on();
    }
}

void BlunderOffer::decorate(BoardScene& scene) const {
    if (const Move held = watch_.held(); held && game_.live().cursor() == game_.live().tip()) {
        scene.position = game_.live().position().after(held);
        scene.pieces = scene.position->placement();
        scene.last_move = held;
        scene.handling = Handling::Locked;
    }
    if (blunder()) {
        scene.handling = Handling::Locked;
    }
    if (blunder() && tells_why_ && game_.live().cursor() == game_.live().tip()) {
        // The better move is the player's to find.
        std::vector<CommentMark> marks = arrows_for(*blunder());
        std::erase_if(marks, [](const CommentMark& mark) {
            return mark.colour == CommentMark::Colour::Green;
        });
        add_coach_marks(scene, marks);
    }
}

}  // namespace ferz
