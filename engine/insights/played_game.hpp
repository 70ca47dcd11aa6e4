#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/game_review.hpp"
#include "insights/time_of_game.hpp"
#include "notation/pgn_game.hpp"
#include "opponent/player_rating.hpp"

// The little that a report needs to know of one game, from the player's side.
namespace ferz {

enum class PlayPhase : std::uint8_t { Opening, Middlegame, Ending };

inline constexpr std::array game_phases{PlayPhase::Opening, PlayPhase::Middlegame,
                                        PlayPhase::Ending};

/// The word in JSON.
std::string_view phase_name(PlayPhase phase);

/// The ending has six pieces or fewer, kings and pawns apart. The opening lasts ten moves at most.
PlayPhase game_phase_of(const Position& position);

/// One of the player's moves that the review blames.
struct PlayerFault {
    /// From 1 for the game's first move.
    int ply = 0;
    /// In points of winning chances, out of 100.
    double loss = 0;
    /// The main cause by its name in a review's JSON, and its theme. Empty where none is proven.
    std::string motif = {};
    std::optional<Theme> theme = {};
    PlayPhase phase = PlayPhase::Middlegame;
    /// What a stored review recommends. No move for a fresh one, or where its line was deleted.
    Move better{};
};

/// How often a move lost as much as a mistake does.
struct ErrorRate {
    int moves = 0;
    int errors = 0;

    void add(const ErrorRate& more) {
        moves += more.moves;
        errors += more.errors;
    }
    ErrorRate without(const ErrorRate& part) const {
        return {moves - part.moves, errors - part.errors};
    }
    double share() const { return moves == 0 ? 0 : static_cast<double>(errors) / moves; }
};

using ErrorsByPhase = std::array<ErrorRate, game_phases.size()>;

ErrorRate in_all_phases(const ErrorsByPhase& errors);

struct ReviewedPlay {
    double accuracy = 0;
    /// Empty for a phase in which the player made fewer than three moves.
    std::array<std::optional<double>, game_phases.size()> accuracy_by_phase{};
    std::vector<PlayerFault> faults{};
    /// Set once a move of the player's has left a won position: the costliest ply from then on.
    std::optional<int> worst_ply_when_winning{};
    /// Set once a move of the opponent's has left a lost position: the first such ply.
    std::optional<int> ply_when_lost{};
    /// Out of 100, when the game ended.
    double last_chances = 50;
    /// Of the moves that were made while the game was open.
    ErrorsByPhase errors_by_phase{};
    /// Past the opening, in a game with clocks: with under a tenth of the time left, and with more.
    ErrorRate short_of_time{};
    ErrorRate with_time{};
    /// Those of `with_time` that were made at once.
    ErrorRate hurried{};
    /// The first error of each of those kinds; 0 for none.
    int short_of_time_ply = 0;
    int hurried_ply = 0;
    /// The opponent's, who played at the same speed and was judged by the same coach.
    std::vector<PlayerFault> opponents_faults{};
    ErrorsByPhase opponents_errors{};
};

struct PlayedGame {
    Color side = White;
    PlayerResult result = PlayerResult::Draw;
    /// The opening's family, in English; empty if it has no name, or the player made no move.
    std::string opening = {};
    /// Starts with the date as "2026-03-01", and sorts by time. Empty if it is unknown.
    std::string when = {};
    std::optional<ReviewedPlay> review = {};
    TimeOfGame time = {};
    /// The player's, or else the opponent's; 0 if the tags give neither.
    int rating = 0;

    bool is_lost_on_time() const {
        return result == PlayerResult::Loss && time.ended_on_time && time.speed != GameSpeed::Daily;
    }
};

/// Capitals and spaces do not matter. Nothing unless exactly one side has the name.
std::optional<Color> side_named(const Tags& tags, std::string_view name);

/// Without a review. Nothing for a game with no result.
std::optional<PlayedGame> played_game(const PgnGame& game, Color side);

/// `review` must be of this game. Nothing if the player made no move.
std::optional<ReviewedPlay> reviewed_play(const PgnGame& game, Color side,
                                          const GameReview& review);

/// The same from the notes that a review left in the game. Nothing unless every move has one.
std::optional<ReviewedPlay> annotated_play(const PgnGame& game, Color side);

}  // namespace ferz
