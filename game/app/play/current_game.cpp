#include "app/play/current_game.hpp"

#include <algorithm>

#include "system/desktop.hpp"

namespace ferz {
namespace {

constexpr Millis clock_save_interval{3000};
/// A running clock is looked at every second, so a longer gap means that the process stood still.
constexpr Millis longest_waking_gap{5000};

}  // namespace

void CurrentGame::leave() {
    leaving_();
    // The game that leaves is stored with its clocks as they stand.
    if (has_game_ && live_.record().is_timed()) {
        send(command::Pause{});
    }
    unheard_.clear();
    places_ = std::make_shared<std::vector<GamePlace>>();
}

template <typename Origin>
void CurrentGame::replace(SavedGame game, const Origin& origin) {
    leave();
    live_ = LiveGame(game.record, game.mode);
    has_game_ = true;
    autosave_.begin(std::move(game), origin);
    services_.navigator.show(Tab::Play);
    publish({{GameEvent::Kind::Started, live_.tip()}});
}

void CurrentGame::send(const Command& command) {
    last_update_ = services_.pulse.now();
    publish(live_.apply(command, last_update_));
}

bool CurrentGame::resume() {
    const SavedGame* last = autosave_.current();
    if (last == nullptr || last->record.game_end) {
        return false;
    }
    live_ = LiveGame(last->record, last->mode);
    has_game_ = true;
    publish({{GameEvent::Kind::Started, live_.tip()}});
    return true;
}

void CurrentGame::start(GameRecord record, GameMode mode) {
    is_asked_for_ = true;
    date_new_game(record, local_time_text(services_.pulse.wall()));
    replace({std::move(record), mode}, Autosave::Copy::OnlyHere);
    send(command::Resume{});
}

void CurrentGame::open(PgnGame game, Autosave::Copy copy) {
    replace(as_saved(std::move(game)), copy);
}

void CurrentGame::open(PgnGame game, const GameSummary& listed) {
    SavedGame saved = as_saved(std::move(game));
    saved.record.bottom = listed.player.value_or(saved.record.bottom);
    replace(std::move(saved), listed);
}

void CurrentGame::reopen(const Bookmark& bookmark) {
    replace(bookmark.game, bookmark.origin);
    places_ = bookmark.places;
}

void CurrentGame::adopt(std::vector<AutosavedGame> games) {
    if (!games.empty() && !games.front().game.record.game_end) {
        leave();
    }
    if (autosave_.adopt(std::move(games))) {
        resume();
    }
}

void CurrentGame::open_board(GameTree moves, Color bottom) {
    GameRecord record{.tree = std::move(moves), .bottom = bottom, .seed = services_.random()};
    date_new_game(record, local_time_text(services_.pulse.wall()));
    replace({std::move(record), GameMode::Analysis}, Autosave::Copy::KeptElsewhere);
}

PgnGame CurrentGame::pgn() const {
    return to_plain_pgn({live_.record(), live_.mode()});
}

void CurrentGame::update() {
    Pulse& pulse = services_.pulse;
    const Instant last_seen = std::exchange(last_update_, pulse.now());
    if (live_.clock().running() && pulse.now() - last_seen > longest_waking_gap) {
        publish(live_.apply(command::Pause{}, last_seen));
    }
    send(command::Tick{});
    if (const std::optional<Color> side = live_.clock().running()) {
        if (pulse.now() >= last_save_ + clock_save_interval) {
            save();
        }
        pulse.wake_in(until_clock_text_changes(live_.clock().time_left(*side, pulse.now()),
                                               live_.clock().delay_left(pulse.now())));
    }
}

void CurrentGame::close() {
    send(command::Pause{});
    save();
}

SavedGame CurrentGame::as_saved(PgnGame game) const {
    std::optional<SavedGame> saved =
        game.tags.has("FerzVersion") ? from_stored_pgn(game) : std::nullopt;
    return saved ? *std::move(saved)
                 : from_plain_pgn(std::move(game), local_time_text(services_.pulse.wall()));
}

void CurrentGame::publish(const GameEvents& events) {
    const auto changes_record = [](const GameEvent& event) {
        using Kind = GameEvent::Kind;
        return event.kind == Kind::Started || event.kind == Kind::Moved ||
               event.kind == Kind::TakenBack || event.kind == Kind::Ended ||
               event.kind == Kind::Changed;
    };
    if (std::ranges::any_of(events, changes_record)) {
        ++revision_;
        save();
    }
    unheard_.insert(unheard_.end(), events.begin(), events.end());
    if (std::exchange(is_publishing_, true)) {
        return;
    }
    while (!unheard_.empty()) {
        const GameEvent event = unheard_.front();
        unheard_.pop_front();
        listener_(event);
        services_.pulse.wake_in(Millis{0});
    }
    is_publishing_ = false;
}

void CurrentGame::save() {
    autosave_.update(live_.record(), live_.mode());
    // After a failure the stores try again by themselves, and say so.
    static_cast<void>(autosave_.flush());
    last_save_ = services_.pulse.now();
}

}  // namespace ferz
