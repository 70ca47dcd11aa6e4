#pragma once

#include <string>

#include "analysis/analyst.hpp"
#include "analysis/chances.hpp"
#include "analysis/tactic.hpp"

namespace ferz {

/// Why a move is bad.
struct Cause {
    /// The tactic is the mover's own, in the best line, and not the opponent's in the reply.
    bool missed = false;
    Tactic tactic;
};

/// The name in `ferz-engine review --json`, such as "allows-fork".
std::string cause_name(const Cause& cause);

/// What the engine thinks of one move. Both lines start from `position`, with the mover's score.
struct Judgement {
    Position position;
    SearchLine played;
    SearchLine best;
    /// The drop in the mover's winning chances, in points out of 100.
    double loss = 0;
    Verdict verdict = Verdict::Best;
    /// The main cause first. Empty where the lines prove none.
    std::vector<Cause> causes{};

    Move move() const { return played.moves.front(); }
    Color mover() const { return position.side_to_move(); }
    /// A short mate that was missed is worth telling even where the win stays safe.
    bool is_fault() const { return verdict >= Verdict::Inaccuracy || !causes.empty(); }

    Line best_line() const { return {position, best.moves}; }
    /// The opponent's answer to the move.
    Line reply_line() const;
    Line line_of(const Cause& cause) const { return cause.missed ? best_line() : reply_line(); }
};

/// Compares the line of a move with the best line.
Judgement compare_lines(const Position& position, SearchLine played, SearchLine best);

/// Judges a legal move, given `Analyst::study` of the positions before and after it.
Judgement judge_studied(Analyst& analyst, const PositionInGame& situation, Move move,
                        const SearchLine& before, const SearchLine& after);

Judgement judge(Analyst& analyst, const PositionInGame& situation, Move move);

}  // namespace ferz
