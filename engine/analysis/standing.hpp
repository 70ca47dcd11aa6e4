#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/line.hpp"
#include "endings/exact_result.hpp"
#include "search/score.hpp"

namespace ferz {

/// What can tip a position. The comments say what a factor's squares are, where that is not plain.
enum class FactorKind : std::uint8_t {
    Mate,
    WinsMaterial,
    RegainsMaterial,
    Material,
    UncastledKing,
    StuckKing,  // It is in the centre, and may not castle.
    ExposedKing,
    BareKing,     // It has lost the pawns in front of it.
    KingAttack,   // The attackers.
    Development,  // The pieces that are not yet out.
    PassedPawn,
    IsolatedPawn,
    BackwardPawn,
    DoubledPawns,
    Majority,
    Outpost,
    WeakSquare,
    OpenFile,  // The rook.
    SeventhRank,
    BishopPair,
    BadBishop,
    PassivePiece,
    BoxedRook,
    Pin,  // The pinned piece.
    Centre,
    Space,
    BroadFront,
    Activity,  // The two freest pieces.
    ActiveKing,
    OppositeBishops,
    RookEnding,
};

struct Factor {
    FactorKind kind;
    /// The side that it favours.
    Color side;
    Bitboard squares = 0;
    /// Roughly in centipawns. It serves only to rank the factors.
    int weight = 0;
};

/// Every factor on the board that favours `side`, material aside.
std::vector<Factor> factors_for(const Position& position, Color side);

/// Who stands better, and why.
struct PositionStanding {
    Position position;
    /// For White.
    Score score = 0;
    /// Three at most: those of the better side first, and the weightiest first.
    std::vector<Factor> factors{};
    /// For the side to move, where a table knows the ending.
    std::optional<ExactOutcome> exact{};

    /// A small edge for which the board shows no reason may well be an error of the search.
    bool is_level() const;
};

/// `best` is the best line and `score` its score. A factor that the line dissolves counts for less.
PositionStanding standing_of(const Line& best, Score score);

}  // namespace ferz
