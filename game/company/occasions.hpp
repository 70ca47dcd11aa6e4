#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "company/face.hpp"
#include "opponent/characters.hpp"
#include "rules/game_tree.hpp"

namespace ferz {

/// What a character has lines for, as it sees things: "you" is the player.
enum class Occasion {
    FirstMeeting,
    AfterYourWin,
    AfterMyWin,
    AfterDraw,
    WelcomeBack,
    TakesQueen,
    TakesPiece,
    TakesPawn,
    LosesQueen,
    LosesPiece,
    LosesPawn,
    Trade,
    QueenTrade,
    GivesCheck,
    IsChecked,
    Castles,
    YouCastle,
    Promotes,
    YouPromote,
    /// A move of the kind that its temperament likes.
    Habit,
    Ending,
    Ahead,
    Behind,
    Level,
    Takeback,
    Wins,
    Loses,
    Draws,
    Stalemate,
};

/// How much an occasion deserves a word.
enum class Gravity { Idle, Small, Notable, Great, Courtesy };

struct OccasionTraits {
    Occasion occasion;
    /// In the files of assets/characters.
    std::string_view key;
    Mood mood;
    Gravity gravity;
};

inline constexpr auto all_occasions = std::to_array<OccasionTraits>({
    {Occasion::FirstMeeting, "first_meeting", Mood::Calm, Gravity::Courtesy},
    {Occasion::AfterYourWin, "after_your_win", Mood::Calm, Gravity::Courtesy},
    {Occasion::AfterMyWin, "after_my_win", Mood::Pleased, Gravity::Courtesy},
    {Occasion::AfterDraw, "after_draw", Mood::Calm, Gravity::Courtesy},
    {Occasion::WelcomeBack, "welcome_back", Mood::Pleased, Gravity::Courtesy},
    {Occasion::TakesQueen, "takes_queen", Mood::Pleased, Gravity::Great},
    {Occasion::TakesPiece, "takes_piece", Mood::Pleased, Gravity::Notable},
    {Occasion::TakesPawn, "takes_pawn", Mood::Pleased, Gravity::Small},
    {Occasion::LosesQueen, "loses_queen", Mood::Dismayed, Gravity::Great},
    {Occasion::LosesPiece, "loses_piece", Mood::Dismayed, Gravity::Notable},
    {Occasion::LosesPawn, "loses_pawn", Mood::Dismayed, Gravity::Small},
    {Occasion::Trade, "trade", Mood::Calm, Gravity::Small},
    {Occasion::QueenTrade, "queen_trade", Mood::Calm, Gravity::Notable},
    {Occasion::GivesCheck, "gives_check", Mood::Pleased, Gravity::Small},
    {Occasion::IsChecked, "is_checked", Mood::Dismayed, Gravity::Small},
    {Occasion::Castles, "castles", Mood::Calm, Gravity::Small},
    {Occasion::YouCastle, "you_castle", Mood::Calm, Gravity::Small},
    {Occasion::Promotes, "promotes", Mood::Pleased, Gravity::Great},
    {Occasion::YouPromote, "you_promote", Mood::Dismayed, Gravity::Great},
    {Occasion::Habit, "habit", Mood::Calm, Gravity::Small},
    {Occasion::Ending, "ending", Mood::Calm, Gravity::Small},
    {Occasion::Ahead, "ahead", Mood::Calm, Gravity::Idle},
    {Occasion::Behind, "behind", Mood::Calm, Gravity::Idle},
    {Occasion::Level, "level", Mood::Calm, Gravity::Idle},
    {Occasion::Takeback, "takeback", Mood::Calm, Gravity::Notable},
    {Occasion::Wins, "wins", Mood::Pleased, Gravity::Courtesy},
    {Occasion::Loses, "loses", Mood::Beaten, Gravity::Courtesy},
    {Occasion::Draws, "draws", Mood::Calm, Gravity::Courtesy},
    {Occasion::Stalemate, "stalemate", Mood::Calm, Gravity::Courtesy},
});

const OccasionTraits& traits_of(Occasion occasion);

struct Happening {
    Occasion occasion;
    /// The one that was taken.
    PieceType piece = NoPieceType;
};

/// What the move at `node` did, for a character who plays `side`, the weightiest first. All of it
/// has happened already: nothing here looks for a move that either side could make next, except to
/// hold back a boast about a piece that can be won back.
std::vector<Happening> happenings_at(const GameTree& tree, NodeId node, Color side,
                                     Temperament temperament = Temperament::Even);

}  // namespace ferz
