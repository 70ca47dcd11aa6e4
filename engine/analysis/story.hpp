#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/game_review.hpp"

namespace ferz {

/// How many moves of each kind one side made.
struct MoveTally {
    /// By Verdict. A book move that is no fault is counted under `book` alone.
    std::array<int, 5> verdicts{};
    int book = 0;
    /// These are counted under their verdicts too.
    int praised = 0;

    int of(Verdict verdict) const { return verdicts[static_cast<std::size_t>(verdict)]; }
};

MoveTally tally_of(const GameReview& review, Color side);

/// What a player has to learn to do, to be rid of a kind of fault.
enum class Habit : std::uint8_t {
    /// Whatever the theme's own advice is.
    OfTheme,
    LookWhereItLands,
    SeeTheThreat,
    KnowWhatItGuards,
    CountTheExchange,
    DistrustGifts,
    TakeWhatIsFree,
    LookForMate,
    WatchForMate,
    KnowScholarsMate,
    FindTactics,
    MindTheClock,
};

/// The kind of fault that cost a player most in one game.
struct Weakness {
    Theme theme = Theme::HangingPiece;
    Habit habit = Habit::OfTheme;
    /// The id of the lesson that fits the fault and the player's rating. It may be empty.
    std::string_view lesson{};
    /// The numbers of its moves, as on a score sheet.
    std::vector<int> move_numbers{};
};

/// Whether the mover had little time left, in a game whose clocks are known.
bool was_short_of_time(const GameReview& review, std::size_t index);

/// Takes the moves that were taken back into account too.
std::optional<Weakness> weakness_of(const GameReview& review, Color side,
                                    std::optional<std::size_t> turning_point);

/// A game as one side should remember it. Moves are indexes into the review.
struct GameStory {
    Color side = White;
    /// The last move of the opening, if the game began with one and went on beyond it.
    std::optional<std::size_t> opening_end{};
    /// The mistake, of either side, that did most to bring about the end.
    std::optional<std::size_t> turning_point{};
    /// The costliest mistake of the other side than that one's, before it, if that was as grave.
    std::optional<std::size_t> earlier_turn{};
    /// The side's most remarkable praised move.
    std::optional<std::size_t> well_done{};
    /// The side's longest run of moves with no fault, while the game was open.
    int sound_run = 0;
    std::optional<Weakness> work_on{};
    /// The side's faults that are worth going through, the most instructive first: those that
    /// cost much, and that a player of this rating could have avoided.
    std::vector<std::size_t> key_moments{};
    /// The side's mistakes in a decided game, which cost few chances and so little accuracy.
    int unweighed_mistakes = 0;
    /// The side's mistakes that were taken back, which the accuracy does not count at all.
    int taken_back = 0;
};

GameStory story_of(const GameReview& review, Color side);

}  // namespace ferz
