#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/episodes.hpp"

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
    TestSacrifices,
    GuardTheKing,
    SeeTheReply,
    MindThePawns,
    FinishTheMate,
    MindTheClock,
    PlayOn,
};

/// The kind of fault that cost a player most in one game.
struct Weakness {
    Theme theme = Theme::HangingPiece;
    Habit habit = Habit::OfTheme;
    /// The id of the lesson that fits the fault and the player's rating. It may be empty.
    std::string_view lesson{};
    /// The costliest fault of the kind, as an index into the moves or into those taken back.
    std::optional<std::size_t> worst{};
    std::optional<Misdeed> misdeed{};
    bool was_taken_back = false;
    /// The next costliest, two at most, by their numbers on a score sheet.
    std::vector<int> repeats{};
};

/// Whether the mover had little time left, in a game whose clocks are known.
bool was_short_of_time(const GameReview& review, std::size_t index);

/// Takes the moves that were taken back into account too.
std::optional<Weakness> weakness_of(const GameReview& review, Color side,
                                    std::span<const Episode> episodes);

/// A game as one side should remember it. Moves are indexes into the review.
struct GameStory {
    Color side = White;
    /// For how many moves from the start neither side was clearly better.
    int level_moves = 0;
    std::vector<Episode> episodes{};
    /// Whether the winner went on for a while after the last episode, and gave no chance.
    bool was_converted = false;
    /// The side's most remarkable move, of those that the game bore out.
    std::optional<std::size_t> well_done{};
    /// Whether the side won a whole game in which it never stood worse.
    bool was_never_in_danger = false;
    std::optional<Weakness> work_on{};
    /// The side's faults that are worth going through, in the order of play: those of the episodes,
    /// and those that cost much and that a player of this rating could have avoided.
    std::vector<std::size_t> key_moments{};
    /// The side's mistakes in a decided game, which cost few chances and so little accuracy.
    int unweighed_mistakes = 0;
    /// The side's mistakes that were taken back, which the accuracy does not count at all.
    int taken_back = 0;
};

GameStory story_of(const GameReview& review, Color side);

}  // namespace ferz
