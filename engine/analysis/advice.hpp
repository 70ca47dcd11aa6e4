#pragma once

#include "analysis/analyst.hpp"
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
};

struct Hint {
    /// Starts with the best move.
    Line line;
    HintIdea idea = HintIdea::MovePiece;
    /// For HintIdea::Tactic.
    Tactic tactic{};
};

/// Gives nothing if there is no legal move.
std::optional<Hint> find_hint(Analyst& analyst, const PositionInGame& situation);

}  // namespace ferz
