#pragma once

#include <optional>
#include <tl/expected.hpp>
#include <vector>

#include "rules/game_tree.hpp"

namespace ferz {

/// What a player asks for, before the rules have looked at it.
struct MoveAttempt {
    Square from = NoSquare;
    Square to = NoSquare;
    PieceType promotion = NoPieceType;

    bool operator==(const MoveAttempt&) const = default;
};

/// In order of precedence: a move is refused for the first that applies.
enum class RefusalReason : std::uint8_t {
    Unreadable,
    NoPieceThere,
    NotYourPiece,
    CastlingRightLost,
    CastlingPathBlocked,
    CastlingOutOfCheck,
    CastlingThroughCheck,
    CastlingIntoCheck,
    OwnPieceOnTarget,
    PawnDoubleStepSpent,
    WrongShape,
    PawnBlocked,
    PathBlocked,
    EnPassantExpired,
    PawnNothingToCapture,
    KingIntoCheck,
    Pinned,
    CheckUnanswered,
    PromotionRequired,
    PromotionInvalid,
};

/// The move that ended a right to castle.
struct CastlingLoss {
    enum class Cause : std::uint8_t { KingMoved, Castled, RookMoved, RookCaptured };

    Cause cause;
    int move_number;
};

struct Refusal {
    RefusalReason reason;
    MoveAttempt attempt;
    /// Where the cause stands: the piece in the way, the attacker, the pawn that may no longer be
    /// taken en passant, or the king or rook (by its starting square) that lost the right to
    /// castle.
    Square culprit = NoSquare;
    /// Where the culprit would attack the king. The line between the two shows the refusal.
    Square attacked = NoSquare;
    /// Absent where the right was lost before the game's first position.
    std::optional<CastlingLoss> castling_loss = std::nullopt;
};

enum class CastlingInput : std::uint8_t {
    /// As on a board: the king goes to its destination, or onto its rook.
    EitherGesture,
    /// As in UCI: to its destination in standard chess, and onto its rook in Chess960.
    UciForm,
};

/// The legal move that the attempt stands for at `node`, or why there is none.
tl::expected<Move, Refusal> try_move(const GameTree& game, NodeId node, MoveAttempt attempt,
                                     CastlingInput input = CastlingInput::EitherGesture);

/// The same for a position with no known past.
tl::expected<Move, Refusal> try_move(const Position& position, MoveAttempt attempt,
                                     CastlingInput input = CastlingInput::EitherGesture);

/// The ways out that a mated or stalemated player would try, each with why it fails: every step of
/// the king, then the captures and blocks that a pin or a second check forbids.
std::vector<Refusal> failed_escapes(const Position& position);

}  // namespace ferz
