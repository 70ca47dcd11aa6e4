#pragma once

#include <memory>
#include <string>

#include "app/play/rater.hpp"
#include "endings/tables_ahead.hpp"
#include "external/guest_engine.hpp"
#include "play/computer_seat.hpp"

namespace ferz {

/// The computer as an opponent: its level, who plays for it, and its turns in the live game.
class ComputerOpponent {
public:
    ComputerOpponent(const Services& services, CurrentGame& game, const Rater& rater)
        : services_(services),
          game_(game),
          rater_(rater),
          seat_(services.executor, [&services] { services.devices.wake(); }) {}
    ~ComputerOpponent();

    /// The level of the game in play, or else that of the next one.
    int level() const;
    int next_level() const;
    bool matches_level() const { return services_.settings().match_level; }
    /// Likewise who plays at that level; none for a plain one.
    std::optional<Character> character() const;
    std::optional<Character> next_character() const;
    /// The level for which "Match my level" stands.
    int matched_level() const { return rater_.rating().even_opponent(); }
    /// The name of the guest engine that plays at this level; empty where Ferz does.
    std::string guest_at(int rating) const;

    // These are remembered, and apply from the computer's next move.
    void choose_opponent(int rating, const std::optional<Character>& character);
    /// A character stays, and plays at that level.
    void set_level(int rating) { choose_opponent(rating, character()); }
    void choose_character(const Character& character) {
        choose_opponent(character.rating, character);
    }
    /// A game under way keeps its level.
    void match_level(bool matches);
    /// A guest plays the highest level. An empty path stands for Ferz.
    void choose_guest(const std::string& path);

    bool is_thinking() const { return seat_.is_thinking(); }
    bool is_guest_loading() const { return guest_ && guest_->is_loading() && is_thinking(); }
    void cancel_loading();

    void on_event(const GameEvent& event);
    /// While `held` it does not reply, as when the coach has something to say first.
    void update(bool held);

private:
    const Player* seated() const;
    void reseat(int rating, const std::optional<Character>& character = {});
    void keep_guest_current();
    void keep_tables_current();
    void report(const EngineFailure& failure);

    const Services& services_;
    CurrentGame& game_;
    const Rater& rater_;
    EngineSettings guest_settings_;
    std::shared_ptr<GuestEngine> guest_;
    std::string syzygy_folder_;
    TablesAhead tables_ahead_{services_.executor};
    ComputerSeat seat_;
};

}  // namespace ferz
