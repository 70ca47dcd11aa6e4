#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "external/engine_failure.hpp"
#include "opponent/characters.hpp"
#include "opponent/game_so_far.hpp"
#include "opponent/levels.hpp"
#include "opponent/pace.hpp"
#include "search/limits.hpp"

namespace ferz {

class GuestEngine;

/// The "Advanced" settings. They govern full strength only, so that a rating always means the same.
struct EngineSettings {
    /// The most for one move; a clock may allow less.
    std::chrono::milliseconds thinking_time{2000};
    /// In plies; 0 for no limit.
    int depth = 0;
    int threads = 1;
    int hash_megabytes = 32;
    /// The path of a UCI engine that plays in place of Ferz's own; empty for none.
    std::string guest = {};
    /// Where the user has Syzygy tables; empty for none. The coach uses them too.
    std::string syzygy_folder = {};

    bool operator==(const EngineSettings&) const = default;
};

/// All that the opponent needs for one turn. It is the side to move.
struct OpponentRequest {
    GameSoFar game;
    int rating = default_rating;
    /// Keep one seed for a whole game. Below full strength, the same game, rating and seed give the
    /// same move unless time runs short.
    std::uint64_t seed = 0;
    /// Off: the most likely move, not a draw by lot.
    bool variety = true;
    std::optional<SearchClock> clock;
    /// What the clock showed at the start, which tells the game's speed; `remaining` if not given.
    std::optional<std::chrono::milliseconds> starting_time = {};
    /// What the other side has left.
    std::optional<std::chrono::milliseconds> player_time;
    /// A limit at every level, as from UCI's "go movetime".
    std::optional<std::chrono::milliseconds> move_time;
    EngineSettings engine;
    /// Gives the style and the favourite openings. The strength is still that of `rating`.
    std::optional<Character> character = {};
    Pace pace = Pace::Brisk;
    /// Legal moves to choose among, as from UCI's "searchmoves"; all if empty. A guest ignores it.
    std::vector<Move> only_moves = {};
    /// From `guest_opponent`. It plays in place of our own search at full strength.
    std::shared_ptr<GuestEngine> guest = {};
};

enum class OpponentIntent : std::uint8_t {
    Play,
    PlayAndOfferDraw,
    /// By the repetition or the fifty moves already on the board.
    ClaimDraw,
    Resign,
};

struct OpponentReply {
    /// Set whatever the intent, unless there is no legal move or there is a failure.
    Move move{};
    OpponentIntent intent = OpponentIntent::Play;
    /// What the opponent thinks of its move, and how far it looked.
    Score score = 0;
    int depth = 0;
    std::uint64_t nodes = 0;
    /// How long the whole turn should seem to take, thinking included. The clock can afford it.
    std::chrono::milliseconds pause{0};
    /// Why a guest engine gave no move.
    std::optional<EngineFailure> failure = {};
};

}  // namespace ferz
