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
std::optional<Threat> find_threat(Analyst& analyst, const Situation& situation);

/// The purpose of a move, said without giving the move away.
enum class Idea : std::uint8_t {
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
    Idea idea = Idea::MovePiece;
    /// For Idea::Tactic.
    Tactic tactic{};
};

/// Gives nothing if there is no legal move.
std::optional<Hint> find_hint(Analyst& analyst, const Situation& situation);

}  // namespace ferz
