#pragma once

#include <optional>
#include <vector>

#include "analysis/judgement.hpp"
#include "coach/shortfall.hpp"
#include "rules/refusal.hpp"

namespace ferz {

/// What there is to say about the player's last try.
struct TaskFeedback {
    enum class Kind {
        RightSoFar,
        /// Not the `model` move, but no worse.
        AsGood,
        /// Sound, though the repertoire has the `model` move.
        AsGoodAsRepertoire,
        /// The opponent's reply has left the repertoire.
        OutOfRepertoire,

        /// See `refusal`. The kinds from here on are wrong tries.
        Refused,
        /// `square` was clicked.
        WrongSquare,

        // The move loses nothing, but is not what the prompt describes.
        /// The task is for the piece on `square`.
        WrongPiece,
        WrongTarget,
        WrongPromotion,
        /// Checkmate, where the prompt asks for something else.
        UnaskedMate,
        NoCapture,
        NotCastling,
        NoCheck,
        /// The task was to try a move that the rules forbid.
        Allowed,

        // Why it is not mate.
        MateNeedsCheck,
        CheckIsAnswered,
        /// After the answer there is no mate in time. The `model` move leads to one.
        MateIsParried,
        Stalemate,

        // What the answer does.
        TakesThePiece,
        /// `judgement` names the cause.
        Punished,
        StandsWorse,
        ChanceIsGone,
        WinsLess,
        EasesTheirGame,

        // An ending's result has changed.
        WinSlipped,
        DrawSlipped,
        Repetition,
        FiftyMoves,
    };

    Kind kind = Kind::RightSoFar;
    /// Before the try.
    Position position{};
    Move tried{};
    /// The opponent's answer to a wrong try, and what follows.
    std::vector<Move> answer{};
    Move model{};
    Square square = NoSquare;
    /// Taking one move back would not help.
    bool starts_again = false;
    std::optional<Refusal> refusal{};
    /// It lists only what the move allows: what it misses would give the solution away.
    std::optional<Judgement> judgement{};
    std::optional<Shortfall> shortfall{};

    bool is_wrong() const { return kind >= Kind::Refused; }
};

}  // namespace ferz
