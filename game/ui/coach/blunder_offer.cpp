#include "ui/coach/blunder_offer.hpp"

#include "analysis/arrows.hpp"
#include "ui/coach/coach_common.hpp"

namespace ferz {

void BlunderOffer::update() {
    // The offer pauses a timed game, so resuming it is an answer too.
    const bool was_resumed =
        watch_.blunder() && app_.game().record().is_timed() && !app_.game().is_paused();
    if (was_resumed || (!app_.settings().coach_mode && watch_.holds_computer())) {
        play_on();
    }
    if (watch_.update()) {
        tells_why_ = false;
        app_.send(command::MarkAssisted{});
        if (app_.game().record().is_timed()) {
            app_.send(command::Pause{});
        }
        if (app_.shows_live_game()) {
            app_.show(Tab::Play);
        }
    }
    hold_as_needed();
    if (watch_.is_judging()) {
        app_.wake_in(job_poll_interval);
    }
}

void BlunderOffer::on_game_event(const GameEvent& event) {
    if (app_.settings().coach_mode) {
        watch_.on_event(event, app_.game());
        hold_as_needed();
    }
}

void BlunderOffer::draw_slot(Slot slot) {
    if (slot == Slot::PlayStatus && watch_.blunder()) {
        app_.ui().card(Tone::Warning, [&] { draw_offer(*watch_.blunder()); });
    }
}

void BlunderOffer::decorate(BoardScene& scene) {
    if (watch_.blunder() && tells_why_ && app_.game().cursor() == app_.game().tip()) {
        add_coach_marks(scene, arrows_for(*watch_.blunder()));
    }
}

bool BlunderOffer::on_shortcut(Shortcut shortcut) {
    if (!watch_.blunder() || !app_.shows_live_game()) {
        return false;
    }
    if (shortcut.key == SDLK_RETURN) {
        take_back();
    } else if (shortcut.key == SDLK_ESCAPE) {
        play_on();
    } else if (shortcut.control && shortcut.key == SDLK_h) {
        tells_why_ = true;
    } else {
        return false;
    }
    return true;
}

void BlunderOffer::draw_offer(const Judgement& blunder) {
    Widgets& ui = app_.ui();
    const Language& language = app_.language();
    if (tells_why_) {
        ui.text(coach_words_of(app_).explain(blunder));
    } else {
        ui.text(language.tr("That move is a serious mistake. Would you like to think again?"));
        tells_why_ = ui.link(language.tr("Why?"));
    }
    const std::optional<int> pressed =
        ui.buttons({{language.tr_in("coach", "Take it back"), ButtonKind::Primary},
                    {language.tr_in("coach", "Keep it")}});
    if (pressed == 0) {
        take_back();
    } else if (pressed == 1) {
        play_on();
    }
}

/// Only on a change, so as not to lift a hold that is somebody else's.
void BlunderOffer::hold_as_needed() {
    if (std::exchange(is_holding_, watch_.holds_computer()) != watch_.holds_computer()) {
        app_.hold_computer(is_holding_);
    }
}

void BlunderOffer::take_back() {
    app_.send(command::TakeBack{});
    app_.send(command::Resume{});
}

void BlunderOffer::play_on() {
    if (watch_.blunder()) {
        app_.send(command::Resume{});
    }
    watch_.dismiss();
    hold_as_needed();
    app_.wake_in(Millis{0});
}

}  // namespace ferz
