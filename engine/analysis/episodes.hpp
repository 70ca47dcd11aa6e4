#pragma once

#include <optional>
#include <vector>

#include "analysis/game_review.hpp"

/// The course of a game, read from the curve of winning chances.
namespace ferz {

enum class EpisodeKind : std::uint8_t {
    TakesLead,
    /// A second mistake adds much to a lead.
    Widens,
    LosesLead,
    /// One move hands the lead to the other side.
    Reversal,
    /// A gift was not taken, so there never was a lead.
    MissedChance,
};

/// A change in the course of a game. Moves are indexes into the review.
struct Episode {
    EpisodeKind kind = EpisodeKind::TakesLead;
    /// The side that it harmed.
    Color loser = White;
    /// The moves over which it came about.
    std::size_t first = 0;
    std::size_t last = 0;
    /// The loser's move that did most harm, if any did enough to be named.
    std::optional<std::size_t> fault{};
    /// Whether that one move accounts for it.
    bool is_sudden = false;
    /// Whether the lead that was gained, or missed, was a winning one.
    bool is_winning = false;
    /// Whether that lead then lasted to the end of the game.
    bool is_final = false;
    /// Whether the move that gave the lead away could have won instead.
    bool spoils_win = false;
    /// Whether leads that are not told came and went before it.
    bool follows_swings = false;

    std::size_t index() const { return is_sudden ? *fault : last; }
};

/// The few episodes that `side` should hear of, in the order of play.
std::vector<Episode> episodes_of(const GameReview& review, Color side);

/// The side's winning chances after the move, by the deeper of the searches on either side of it.
double chances_after(const GameReview& review, std::size_t index, Color side);

/// From these chances on a side is clearly ahead, which is about a pawn and a half.
inline constexpr double clear_lead = 63;

}  // namespace ferz
