#pragma once

#include <vector>

#include "eval/centipawns.hpp"
#include "rules/position.hpp"

// The classic evaluation: a sum of hand-written terms, tapered from middlegame to endgame.
// The network adds what these terms miss, and so needs far fewer games to learn from.
namespace ferz::classic {

/// Where each group of terms starts in the table of weights.
enum Term : int {
    Tempo = 0,
    Material = Tempo + 1,         // by piece type
    Placing = Material + 6,       // by piece type and square, with the king on files e-h
    Mobility = Placing + 6 * 64,  // by piece type and safe squares reached
    BishopPair = Mobility + 6 * 28,
    PawnsOnBishopColour = BishopPair + 1,
    Outpost = PawnsOnBishopColour + 1,  // knight, bishop
    RookFile = Outpost + 2,             // half open, open
    IsolatedPawn = RookFile + 2,        // closed file, open file
    DoubledPawn = IsolatedPawn + 2,
    DefendedPawn = DoubledPawn + 1,  // by rank, as are the next five
    PawnDuo = DefendedPawn + 8,
    PassedPawn = PawnDuo + 8,
    PassedPawnFreeToStep = PassedPawn + 8,
    PassedPawnOwnKingDistance = PassedPawnFreeToStep + 8,
    PassedPawnEnemyKingDistance = PassedPawnOwnKingDistance + 8,
    UnstoppablePawn = PassedPawnEnemyKingDistance + 8,
    KingShelter = UnstoppablePawn + 1,    // by the rank of the nearest own pawn on a king's file
    PawnStorm = KingShelter + 8,          // the same for enemy pawns
    KingZoneAttack = PawnStorm + 8,       // by attackers and squares hit, without and with a queen
    SafeCheck = KingZoneAttack + 2 * 24,  // by piece type
    Threat = SafeCheck + 6,               // by attacker and victim
    HangingPiece = Threat + 6 * 6,
    TermCount = HangingPiece + 1,
};

struct Weight {
    int middlegame = 0;
    int endgame = 0;
};

/// How much more often a term applies to the side to move than to the other.
struct TermUse {
    std::int16_t term;
    std::int16_t times;
};

inline constexpr int opening_phase = 24;

/// From `opening_phase` with all pieces on the board to 0 with only kings and pawns.
int phase(const Position& position);

/// For fitting the weights. A term may be listed several times.
std::vector<TermUse> terms_of(const Position& position);

Score evaluate(const Position& position);

}  // namespace ferz::classic
