#pragma once

#include <optional>
#include <vector>

#include "analysis/game_review.hpp"
#include "analysis/story_faults.hpp"

/// The course of a game, read from the curve of winning chances and from what was won and lost.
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

/// What a lead that came by small steps consists in.
enum class LeadAsset : std::uint8_t {
    None,
    /// Won by the moves that brought the lead.
    Material,
    /// Won at some other time.
    ExtraMaterial,
    Development,
    Attack,
    PassedPawn,
    ActiveRooks,
};

/// A change in the course of a game.
struct Episode {
    EpisodeKind kind = EpisodeKind::TakesLead;
    /// The side that it harmed.
    Color loser = White;
    /// Into the review: the fault, the capture that won the material, or the move by which a
    /// gradual change was complete.
    std::size_t index = 0;
    /// Only where one move accounts for the change.
    std::optional<Misdeed> misdeed{};
    LeadAsset asset = LeadAsset::None;
    /// The moves that won the material, if that is the asset.
    std::optional<Line> spoils{};
    /// Whether the lead that was gained, or missed, was a winning one.
    bool is_winning = false;
    /// Whether the game was open before it, and the lead then lasted to the end.
    bool is_decisive = false;
    /// Whether the move that gave the lead away could have won instead.
    bool spoils_win = false;
    /// Whether big mistakes that are not told came before it.
    bool follows_swings = false;

    std::optional<std::size_t> fault() const {
        return misdeed ? std::optional(index) : std::nullopt;
    }
};

/// The few episodes that `side` should hear of, in the order of play.
std::vector<Episode> episodes_of(const GameReview& review, Color side);

/// The side's winning chances after the move, by the deeper of the searches on either side of it.
double chances_after(const GameReview& review, std::size_t index, Color side);

/// From these chances on a side is clearly ahead, which is about a pawn and a half.
inline constexpr double clear_lead = 63;

}  // namespace ferz
