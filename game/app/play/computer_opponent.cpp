#include "app/play/computer_opponent.hpp"

#include "endings/syzygy.hpp"
#include "external/guest_engine.hpp"
#include "external/installed_engines.hpp"
#include "opponent/opponent.hpp"
#include "store/folder_view.hpp"
#include "system/desktop.hpp"
#include "text/character_text.hpp"
#include "text/engine_text.hpp"

namespace ferz {

ComputerOpponent::~ComputerOpponent() {
    // The tables are the whole program's, and the next player has not chosen them.
    if (!syzygy_folder_.empty()) {
        use_syzygy_folders("");
    }
}

int ComputerOpponent::level() const {
    return seated() != nullptr ? seated()->rating : next_level();
}

int ComputerOpponent::next_level() const {
    return services_.settings().match_level ? matched_level() : services_.settings().rating;
}

std::optional<Character> ComputerOpponent::character() const {
    return seated() != nullptr ? seated()->character : next_character();
}

std::optional<Character> ComputerOpponent::next_character() const {
    const Settings& settings = services_.settings();
    return settings.match_level ? std::nullopt : character_with_id(settings.character);
}

std::string ComputerOpponent::guest_at(int rating) const {
    return rating >= full_strength_rating ? engine_title(services_.settings().engine.guest) : "";
}

void ComputerOpponent::choose_opponent(int rating, const std::optional<Character>& character) {
    services_.preferences.change([&](Settings& settings) {
        settings.rating = rating;
        settings.character = character.value_or(Character{}).id;
        settings.match_level = false;
    });
    reseat(rating, character);
}

void ComputerOpponent::match_level(bool matches) {
    const int rating = matches ? matched_level() : next_level();
    services_.preferences.change([&](Settings& settings) {
        settings.rating = rating;
        settings.character.clear();
        settings.match_level = matches;
    });
    if (game_.live().tip() == GameTree::root) {
        reseat(rating);
    }
}

void ComputerOpponent::choose_guest(const std::string& path) {
    services_.preferences.change([&](Settings& settings) { settings.engine.guest = path; });
    path.empty() ? reseat(level(), character()) : choose_opponent(full_strength_rating, {});
}

void ComputerOpponent::cancel_loading() {
    game_.send(command::Pause{});
    seat_.leave();
    guest_->cancel();
}

void ComputerOpponent::on_event(const GameEvent& event) {
    if (event.kind == GameEvent::Kind::Started) {
        seat_.leave();
        keep_guest_current();
        // Ahead of its first turn, so that its clock need not pay for the loading.
        if (guest_ && seated() != nullptr && seated()->seat == Seat::Guest) {
            guest_->load();
        }
    }
}

void ComputerOpponent::keep_tables_current() {
    tables_ahead_.follow(game_.live().position());
    if (const std::string& typed = services_.settings().engine.syzygy_folder;
        typed != syzygy_folder_) {
        syzygy_folder_ = typed;
        use_syzygy_folders(typed.empty() ? "" : text_of(typed_path_in(home_folder(), typed)));
        services_.pulse.wake_in(Millis{0});
    }
}

void ComputerOpponent::update(bool held) {
    keep_tables_current();
    keep_guest_current();
    const Settings& settings = services_.settings();
    const ComputerSeat::Manner manner{settings.engine, held, guest_, chosen_pace(settings)};
    for (std::vector<Command> replies;
         !(replies = seat_.attend(game_.live(), services_.pulse.now(), manner)).empty();) {
        for (const Command& reply : replies) {
            game_.send(reply);
        }
    }
    if (const std::optional<EngineFailure> failure = seat_.take_failure()) {
        report(*failure);
    }
    if (guest_ && is_thinking()) {
        // To notice that it is still loading, or no longer.
        services_.pulse.wake_in(Millis{250});
    }
}

const Player* ComputerOpponent::seated() const {
    const LiveGame& game = game_.live();
    const std::optional<Color> side = game.record().computer_side();
    return side && game.is_on() ? &game.record().players[*side] : nullptr;
}

void ComputerOpponent::reseat(int rating, const std::optional<Character>& character) {
    if (seated() == nullptr) {
        return;
    }
    const Language& language = services_.language();
    const auto title = [&](const Player& player) -> std::string {
        if (player.character) {
            return character_name(language, *player.character);
        }
        // With no level, which may yet change.
        return player.name.empty() ? std::string(computer_name) : player.name;
    };
    const Player next{
        .name = character ? "" : guest_at(rating), .rating = rating, .character = character};
    game_.send(command::Reseat{
        rating, next.name,
        language.format("From here {} plays in place of {}.", title(next), title(*seated())),
        character});
}

void ComputerOpponent::keep_guest_current() {
    const EngineSettings& wanted = services_.settings().engine;
    if (wanted != guest_settings_) {
        guest_settings_ = wanted;
        guest_ = guest_opponent(services_.executor, wanted);
    }
    // A stored game can name a guest that is no longer the chosen one.
    if (game_.live().is_computers_turn() && !game_.live().is_paused() &&
        seated()->seat == Seat::Guest && seated()->name != guest_at(seated()->rating)) {
        reseat(seated()->rating);
    }
}

void ComputerOpponent::report(const EngineFailure& failure) {
    const Language& language = services_.language();
    services_.notices.post(
        {.text = describe(failure, language) + ' ' + language.tr("The game is kept and paused."),
         .tone = Tone::Warning,
         .action_label = language.tr("Let Ferz play in its place"),
         .action =
             [this] {
                 choose_guest("");
                 game_.send(command::Resume{});
             },
         .still_holds = [this] { return game_.live().is_paused(); }});
}

}  // namespace ferz
