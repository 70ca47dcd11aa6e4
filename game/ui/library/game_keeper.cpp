#include "ui/library/game_keeper.hpp"

#include <iostream>

#include "system/desktop.hpp"
#include "text/pgn_text.hpp"
#include "ui/store_text.hpp"

namespace ferz {
namespace {

/// Between attempts after a failure, and between saves of a running clock.
constexpr Millis save_interval{3000};

}  // namespace

void GameKeeper::resume() {
    const SavedGame* last = autosave_.current();
    if (last != nullptr && !last->record.ending) {
        resuming_ = true;
        app_.open_game(last->record, last->mode);
    }
}

void GameKeeper::open(PgnGame game, Autosave::Copy copy) {
    std::optional<SavedGame> saved =
        game.tags.has("FerzVersion") ? from_stored_pgn(game) : std::nullopt;
    if (!saved) {
        saved = from_plain_pgn(std::move(game), local_time_text());
    }
    opening_ = {*saved, copy};
    app_.open_game(std::move(saved->record), saved->mode);
}

PgnGame GameKeeper::live_pgn() const {
    const SavedGame* saved = autosave_.current();
    return to_plain_pgn(
        {app_.game().record(), app_.game().mode(), {}, saved != nullptr ? saved->tags : Tags()});
}

void GameKeeper::update() {
    const bool repeating = failure_ || app_.game().clock().running();
    if (changed_ || (repeating && app_.now() >= last_save_ + save_interval)) {
        save();
    }
    if (repeating || failure_) {
        app_.wake_in(std::chrono::ceil<Millis>(last_save_ + save_interval - app_.now()));
    }
    warn_of(app_, autosave_.take_problems());
}

void GameKeeper::on_game_event(const GameEvent& event) {
    switch (event.kind) {
        case GameEvent::Kind::Started:
            on_started();
            break;
        case GameEvent::Kind::Moved:
        case GameEvent::Kind::TakenBack:
        case GameEvent::Kind::Ended:
            save();
            break;
        case GameEvent::Kind::Changed:
            // A review annotates every move at once: one write will do for all.
            autosave_.update(app_.game().record(), app_.game().mode());
            changed_ = true;
            app_.wake_in(Millis(0));
            break;
        default:
            break;
    }
}

void GameKeeper::draw_slot(Slot slot) {
    if (!failure_ || slot != Slot::Notices) {
        return;
    }
    const Language& language = app_.language();
    Widgets& ui = app_.ui();
    ui.card(Tone::Warning, [&] {
        ui.text(language.format("The game is not saved: {}. Play on, and Ferz will keep trying.",
                                file_error_text(failure_->error_number, language)),
                Tone::Normal, Font::Small);
    });
}

void GameKeeper::on_quit() {
    save();
    if (failure_) {
        std::cerr << describe(app_.language(), *failure_) << '\n';
    }
}

void GameKeeper::on_started() {
    if (auto opened = std::exchange(opening_, std::nullopt)) {
        autosave_.begin(std::move(opened->first), opened->second);
    } else if (!std::exchange(resuming_, false)) {
        autosave_.begin(
            new_saved_game(app_.game().record(), app_.game().mode(), local_time_text()));
    }
    save();
}

void GameKeeper::save() {
    autosave_.update(app_.game().record(), app_.game().mode());
    const Stored<> saved = autosave_.flush();
    if (saved && failure_) {
        app_.notify({app_.language().tr("Saving works again, and nothing was lost."), Tone::Good});
    }
    failure_ = saved ? std::nullopt : std::optional(saved.error());
    changed_ = false;
    last_save_ = app_.now();
}

}  // namespace ferz
