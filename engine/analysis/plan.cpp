#include "analysis/plan.hpp"

#include <array>

namespace ferz {
namespace {

constexpr auto plan_table = [] {
    using enum PlanKind;
    using enum PlanSpan;
    using enum PlanProof;
    return std::to_array<PlanTraits>({
        {Mate, Passing},
        {Combination, Passing},
        {Take, Passing},
        {TakeBack, Passing},
        {Promote, Passing},
        {AnswerCheck, Passing},
        {StopMate, Passing},
        {SavePiece, Passing},
        {Guard, Passing},
        {CounterAttack, Passing},
        {MeetThreat, Passing},
        {Sacrifice, Passing},
        {Check, Passing, Tempo},
        {CheckToDrawKing, Passing},
        {CastleShort, Lasting},
        {CastleLong, Lasting},
        {CastleInTime, Lasting},
        {PrepareLongCastling, Lasting},
        {DevelopToCastle, Lasting},
        {DevelopBeforeFileOpens, Lasting},
        {DevelopWithThreat, Passing},
        {DevelopWithGuard, Passing, Danger},
        {DevelopWithPressure, Lasting},
        {DevelopToCentre, Lasting},
        {DevelopAtKing, Passing, Pressure},
        {DevelopLast, Lasting},
        {Develop, Lasting},
        {FreeBishop, Lasting},
        {Fianchetto, Lasting},
        {ConnectRooks, Passing},
        {TakeCentre, Lasting},
        {SupportCentre, Passing},
        {BreakInCentre, Lasting},
        {BreakAtCentreKing, Lasting, KingStays},
        {BreakAtShelter, Lasting},
        {Undermine, Lasting},
        {BreakOnWing, Lasting},
        {PrepareBreak, Passing},
        {PrepareCentre, Passing},
        {PawnStorm, Lasting},
        {GainSpace, Lasting},
        {PushPast, Passing},
        {Chase, Passing, Tempo},
        {ChasePinner, Passing},
        {ChaseQueen, Passing, Tempo},
        {ChaseIntruder, Passing},
        {Prevent, Passing, Wish},
        {HoldBackPawn, Passing, Wish},
        {MakeAir, Passing},
        {SupportPawn, Passing, Danger},
        {AdvanceOnWing, Passing},
        {TradeWhenAhead, Passing},
        {TradeToWinPawn, Passing},
        {TradeToDrawPawn, Passing},
        {TakeFirst, Passing},
        {TradeToBareKing, Passing},
        {TradeToDouble, Passing},
        {TradeToIsolate, Passing},
        {TradeForBishop, Passing},
        {TradeActivePiece, Passing},
        {TradeBadBishop, Passing},
        {TradeQueens, Passing},
        {TradeToDrawKing, Passing},
        {TradeDefender, Passing},
        {Trade, Passing},
        {OfferTradeWhenAhead, Passing},
        {OfferTrade, Passing},
        {ExchangeToOpenFile, Passing},
        {ExchangeCentrePawn, Passing},
        {ExchangePawns, Passing},
        {ExchangeToDraw, Passing},
        {Outpost, Lasting},
        {CentralKnight, Lasting},
        {OpenFile, Lasting},
        {HalfOpenFile, Lasting},
        {ContestFile, Passing},
        {DoubleRooks, Lasting},
        {FaceQueen, Passing},
        {Invade, Lasting},
        {RookToCentre, Passing},
        {LongDiagonal, Passing},
        {Pin, Passing, Pressure},
        {PressPinned, Passing},
        {Unpin, Passing},
        {WinPawn, Lasting},
        {RegainPawn, Lasting},
        {PressWeakPawn, Lasting, Pressure},
        {PressPawn, Lasting, Pressure},
        {AttackLoose, Passing, Pressure},
        {GainTime, Passing, Tempo},
        {Threaten, Passing},
        {DoubleAttack, Passing},
        {ThreatenMate, Passing},
        {AttackKing, Lasting, Siege},
        {StopCastling, Passing},
        {DefendKing, Passing},
        {ShelterKing, Passing},
        {Reinforce, Passing, Danger},
        {StepAway, Passing},
        {Sidestep, Passing},
        {Unblock, Passing},
        {Improve, Passing},
        {Regroup, Passing},
        {PushPasser, Lasting},
        {MakePasser, Lasting},
        {EscortPasser, Lasting},
        {RookBehindPasser, Lasting},
        {Blockade, Passing},
        {StopPasser, Lasting},
        {KingToCentre, Lasting},
        {KingToPawn, Lasting},
        {Opposition, Passing},
        {CutOffKing, Passing},
        {UseIsolani, Lasting},
        {BlockadeIsolani, Lasting},
        {MinorityAttack, Lasting},
        {KnightThenKingside, Lasting},
        {AttackChainBase, Lasting},
        {AdvanceOnKingside, Lasting},
        {AdvanceOnQueenside, Lasting},
        {CentralMajority, Lasting},
        {QueensideMajority, Lasting},
        {SicilianCounterplay, Lasting},
        {SicilianAttack, Lasting},
        {BuildCentre, Lasting},
        {FreeingBreak, Lasting},
        {HangingPawns, Lasting},
        {Bind, Lasting},
        {QueenBox, Method},
        {BringKingToMate, Method},
        {RookBox, Method},
        {RookMateOnEdge, Method},
        {Ladder, Method},
        {TwoBishops, Method},
        {BishopAndKnight, Method},
        {KeepKingCentral, Method},
        {PawnRuns, Method},
        {KeySquares, Method},
        {KingBeforePawn, Method},
        {TestTheDefence, Method},
        {HoldInFront, Method},
        {HoldTheCorner, Method},
        {CatchPawn, Method},
        {Lucena, Method},
        {CutOffAndEscort, Method},
        {Philidor, Method},
        {CheckFromBehind, Method},
        {CheckFromAfar, Method},
        {QueenAgainstPawn, Method},
        {RookAgainstPawn, Method},
        {QueenAgainstRook, Method},
        {KeepRookClose, Method},
    });
}();

// A row for each kind, at the place where it is looked up.
static_assert([] {
    int row = 0;
    for (const PlanTraits& traits : plan_table) {
        if (static_cast<int>(traits.kind) != row++) {
            return false;
        }
    }
    return plan_table.back().kind == PlanKind::KeepRookClose;
}());

}  // namespace

const PlanTraits& traits_of(PlanKind kind) {
    return plan_table[static_cast<std::size_t>(kind)];
}

std::vector<Move> Plan::moves() const {
    std::vector<Move> all;
    for (const Manoeuvre& step : steps) {
        all.insert(all.end(), step.moves.begin(), step.moves.end());
    }
    return all;
}

}  // namespace ferz
