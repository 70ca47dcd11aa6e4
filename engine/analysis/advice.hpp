#pragma once

#include "analysis/analyst.hpp"
#include "analysis/decision.hpp"
#include "analysis/tactic.hpp"

namespace ferz {

/// What the opponent would win if the side to move passed.
struct Threat {
    /// Starts with the opponent's move.
    Line line;
    Tactic tactic;
};

/// Gives nothing in check, where no pass can be imagined.
std::optional<Threat> find_threat(Analyst& analyst, const PositionInGame& situation);

/// The purpose of a move, said without giving the move away.
enum class HintIdea : std::uint8_t {
    Tactic,
    AnswerCheck,
    StopMate,
    SavePiece,
    MeetThreat,
    Capture,
    Castle,
    Develop,
    TakeCentre,
    PushPassedPawn,
    ActivateKing,
    MovePawn,
    MovePiece,
    Recapture,
};

struct Hint {
    /// Starts with the best move.
    Line line;
    HintIdea idea = HintIdea::MovePiece;
    /// What the move carries out, a tactic or a positional aim. Its length is 0 if it has neither.
    Tactic tactic{};
    /// What `find_threat` gives, where the move answers it.
    std::optional<Threat> threat{};
};

/// The move that a review would recommend to this player. Nothing if there is no legal move.
std::optional<Hint> find_hint(Analyst& analyst, const Decision& decision);

}  // namespace ferz
