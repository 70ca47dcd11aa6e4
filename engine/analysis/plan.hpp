#pragma once

#include <cstdint>
#include <vector>

#include "analysis/board_facts.hpp"

namespace ferz {

/// What a step of a plan is for. text/plan_phrases.cpp has the words of each, which also show the
/// parts that `target`, `other` and `key` play in it.
enum class PlanKind : std::uint8_t {
    // What cannot wait.
    Mate,
    Combination,
    Take,
    TakeBack,
    Promote,
    AnswerCheck,
    StopMate,
    SavePiece,
    Guard,
    CounterAttack,
    MeetThreat,
    Sacrifice,
    Check,
    CheckToDrawKing,
    // The opening.
    CastleShort,
    CastleLong,
    CastleInTime,
    PrepareLongCastling,
    DevelopToCastle,
    DevelopBeforeFileOpens,
    DevelopWithThreat,
    DevelopWithGuard,
    DevelopWithPressure,
    DevelopToCentre,
    DevelopAtKing,
    DevelopLast,
    Develop,
    FreeBishop,
    Fianchetto,
    ConnectRooks,
    // Pawn play.
    TakeCentre,
    SupportCentre,
    BreakInCentre,
    BreakAtCentreKing,
    BreakAtShelter,
    Undermine,
    BreakOnWing,
    PrepareBreak,
    PrepareCentre,
    PawnStorm,
    GainSpace,
    PushPast,
    Chase,
    ChasePinner,
    ChaseQueen,
    ChaseIntruder,
    Prevent,
    HoldBackPawn,
    MakeAir,
    SupportPawn,
    AdvanceOnWing,
    // Trades.
    TradeWhenAhead,
    TradeToWinPawn,
    TradeToDrawPawn,
    TakeFirst,
    TradeToBareKing,
    TradeToDouble,
    TradeToIsolate,
    TradeForBishop,
    TradeActivePiece,
    TradeBadBishop,
    TradeQueens,
    TradeToDrawKing,
    TradeDefender,
    Trade,
    OfferTradeWhenAhead,
    OfferTrade,
    ExchangeToOpenFile,
    ExchangeCentrePawn,
    ExchangePawns,
    ExchangeToDraw,
    // Piece play.
    Outpost,
    CentralKnight,
    OpenFile,
    HalfOpenFile,
    ContestFile,
    DoubleRooks,
    FaceQueen,
    Invade,
    RookToCentre,
    LongDiagonal,
    Pin,
    PressPinned,
    Unpin,
    WinPawn,
    RegainPawn,
    PressWeakPawn,
    PressPawn,
    AttackLoose,
    GainTime,
    Threaten,
    DoubleAttack,
    ThreatenMate,
    AttackKing,
    StopCastling,
    DefendKing,
    ShelterKing,
    Reinforce,
    StepAway,
    Sidestep,
    Unblock,
    Improve,
    Regroup,
    // The ending.
    PushPasser,
    MakePasser,
    EscortPasser,
    RookBehindPasser,
    Blockade,
    StopPasser,
    KingToCentre,
    KingToPawn,
    Opposition,
    CutOffKing,
    // Plans that go with a pawn structure.
    UseIsolani,
    BlockadeIsolani,
    MinorityAttack,
    KnightThenKingside,
    AttackChainBase,
    AdvanceOnKingside,
    AdvanceOnQueenside,
    CentralMajority,
    QueensideMajority,
    SicilianCounterplay,
    SicilianAttack,
    BuildCentre,
    FreeingBreak,
    HangingPawns,
    Bind,
    // The methods of standard endings.
    QueenBox,
    BringKingToMate,
    RookBox,
    RookMateOnEdge,
    Ladder,
    TwoBishops,
    BishopAndKnight,
    KeepKingCentral,
    PawnRuns,
    KeySquares,
    KingBeforePawn,
    TestTheDefence,
    HoldInFront,
    HoldTheCorner,
    CatchPawn,
    Lucena,
    CutOffAndEscort,
    Philidor,
    CheckFromBehind,
    CheckFromAfar,
    QueenAgainstPawn,
    RookAgainstPawn,
    QueenAgainstRook,
    KeepRookClose,
};

/// For how long an idea holds.
enum class PlanSpan : std::uint8_t {
    /// It is good for this move only.
    Passing,
    /// It is still worth aiming at after the other side has moved a few times.
    Lasting,
    /// The method of a standard ending, which is a whole plan by itself.
    Method,
};

/// What the best lines must show, before an idea that is true on the board is believed.
enum class PlanProof : std::uint8_t {
    None,
    /// They keep coming back to the attack on `target`.
    Pressure,
    /// The other side goes after `target`.
    Danger,
    /// The other side would really bring `target` to `key`.
    Wish,
    /// The move only gains time, so it must keep coming back.
    Tempo,
    /// The enemy king stays in the centre.
    KingStays,
    /// They go on with the attack on the king.
    Siege,
};

struct PlanTraits {
    PlanKind kind;
    PlanSpan span = PlanSpan::Passing;
    PlanProof proof = PlanProof::None;
};

const PlanTraits& traits_of(PlanKind kind);

inline bool is_method(PlanKind kind) {
    return traits_of(kind).span == PlanSpan::Method;
}

/// One idea, with the moves that carry it out.
struct Manoeuvre {
    PlanKind kind = PlanKind::Regroup;
    /// All by one side. Each can be played after the one before it, were the other side to pass.
    std::vector<Move> moves{};
    /// These stand where they do before the first move.
    BoardPiece piece{};
    BoardPiece target{};
    BoardPiece other{};
    Square key = NoSquare;
    /// How much the idea tells a player, from 0 to 100.
    int weight = 0;
};

/// What a side should keep to for many moves, whatever its next steps are.
enum class Guideline : std::uint8_t {
    None,
    TradePieces,
    KeepPieces,
    StormTheKing,
    RunWithPasser,
    Castle
};

struct Plan {
    /// The board with the planning side to move.
    Position position;
    /// What to do now, and perhaps what to do after that.
    std::vector<Manoeuvre> steps;
    Guideline guideline = Guideline::None;

    Color side() const { return position.side_to_move(); }
    std::vector<Move> moves() const;
};

}  // namespace ferz
