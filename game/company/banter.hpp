#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "company/character_lines.hpp"
#include "company/manners.hpp"
#include "play/ladder.hpp"
#include "play/live_game.hpp"

namespace ferz {

/// A character through one game: what it says and when, and the face that it makes.
class Banter {
public:
    /// Greets the player, as the ladder says that they last parted. In a game under way it first
    /// goes through the moves in silence, so that it does not say again what it said of them.
    Banter(const LiveGame& game, const Ladder& ladder, Chatter chatter, bool is_resumed = false);

    /// True if it has said something new.
    bool hear(const GameEvent& event, const LiveGame& game, Chatter chatter);

    const Character& character() const { return character_; }
    /// It stands until the player's next move.
    const std::optional<Quip>& quip() const { return quip_; }
    Mood mood(const LiveGame& game) const;

private:
    bool hear_move(const GameTree& tree, NodeId node);
    bool hear_end(const GameEnd& end);
    bool is_due(Occasion occasion) const;
    bool say(Happening happening);

    Color side_;
    Character character_;
    CharacterLines lines_;
    Chatter chatter_;
    /// Each game starts one line further on in each list.
    std::size_t games_before_ = 0;
    std::map<Occasion, std::size_t> uses_;

    int ply_ = 0;
    int remarks_ = 0;
    int last_remark_ply_ = 0;
    Occasion last_occasion_ = Occasion::FirstMeeting;
    std::optional<Quip> quip_;
    Mood mood_ = Mood::Calm;
};

/// The character in the computer's seat, if there is one.
std::optional<Character> character_seated_in(const GameRecord& game);

}  // namespace ferz
