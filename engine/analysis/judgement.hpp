#pragma once

#include <optional>
#include <string>

#include "analysis/analyst.hpp"
#include "analysis/chances.hpp"
#include "analysis/decision.hpp"
#include "analysis/tactic.hpp"
#include "analysis/threats.hpp"

namespace ferz {

/// What the mover did that lets the opponent's tactic work.
enum class Slip : std::uint8_t {
    None,
    MovedIntoAttack,
    BadCapture,
    /// A cheaper piece attacked the target, and the better move takes it away.
    HadToMove,
    LeftUnderAttack,
    LeftItsPost,
    CutOffDefender,
    OpenedLine,
    /// The same blow was there before the move.
    IgnoredThreat,
    /// The better move loses the target too, but gets something for it.
    NothingInReturn,
    /// The better move loses as much, but keeps more play.
    LostAnyway,
    /// The move answers an attack with an attack.
    CounterAttack,
    /// The move takes something while the blow is threatened.
    GrabbedInstead,
    /// The move takes what seemed to be free.
    Bait,
    /// The piece that moved kept the reply off its square.
    GaveUpSquare,
    /// The better move has the same end: it takes the same piece, answers the same check, or saves
    /// the same piece.
    WrongCapture,
    WrongEscape,
    WrongDefence,
};

/// Whether the reply could be seen coming before the move.
constexpr bool was_threatened(Slip slip) {
    return slip == Slip::HadToMove || slip == Slip::LeftUnderAttack ||
           slip == Slip::IgnoredThreat || slip == Slip::CounterAttack ||
           slip == Slip::GrabbedInstead;
}

/// Why a move is bad.
struct Cause {
    /// The tactic is the mover's own, in the best line, and not the opponent's in the reply.
    bool missed = false;
    Tactic tactic;
    Slip slip = Slip::None;
    /// What else the first move of the line does, where the tactic alone would not explain the
    /// loss. Its length is 0 if there is nothing.
    Tactic aside{};

    /// What to practise, which for a piece left to be taken is the same whatever takes it.
    Theme theme() const;
};

/// The name in `ferz-engine review --json`, such as "allows-fork".
std::string cause_name(const Cause& cause);

/// An answer that comes first to mind, and fails.
struct Temptation {
    /// From the position before the judged move, to the end of the punishment.
    std::vector<Move> moves;
    /// The index of the move that is answered.
    int blow = 0;
    /// What the moves after the answer carry out.
    Tactic punishment{};
    /// The punishment is mate, or costs more than a pawn.
    bool is_grave = false;

    Move answer() const { return moves[static_cast<std::size_t>(blow) + 1]; }
    /// Whether the answer takes the piece that has just moved.
    bool takes_piece() const {
        return answer().to() == moves[static_cast<std::size_t>(blow)].destination();
    }
};

/// Why a move is good.
enum class Merit : std::uint8_t { Sacrifice, Mate, Tactic, OnlyMove, Punishes, ParriesThreat };

struct Praise {
    Merit merit = Merit::OnlyMove;
    /// What the move carries out. For a parried threat, what the opponent would have.
    Tactic tactic{};

    /// Whether the move starts a combination.
    bool is_stroke() const {
        return merit == Merit::Sacrifice || merit == Merit::Mate || merit == Merit::Tactic;
    }
    /// Whether it earns an exclamation mark.
    bool is_great() const { return is_stroke() || merit == Merit::OnlyMove; }
};

/// The name in `ferz-engine review --json`, such as "only-move" or "fork".
std::string_view praise_name(const Praise& praise);

/// What the coach thinks of one move. Both lines start from `position`, with the mover's score.
struct Judgement {
    Position position;
    SearchLine played;
    /// The line to recommend. Of equally good moves it starts with the one that people find.
    SearchLine best;
    /// The drop in the mover's winning chances, in points out of 100.
    double loss = 0;
    /// Follows from the loss, and in a lopsided game from material and mate.
    Verdict verdict = Verdict::Best;
    /// The main cause first. Empty where the lines prove none.
    std::vector<Cause> causes{};
    std::optional<Praise> praise{};
    /// The move belongs to a named opening.
    bool book = false;
    int rating = assumed_rating;
    /// The opponent's move before this one, where it is known.
    PastMove previous{};
    /// For a fault, how readily a player of this rating avoids it, from 0 to 1.
    double avoidable = 0;
    /// For a sound move, what it does. The main thing is first.
    std::vector<Tactic> purposes{};
    /// The threat that the move made.
    std::optional<Threat> threatens{};
    /// For a fault, the opponent's threat that stood before the move and still does.
    Move ignores{};
    /// For a fault, the mover's man that could be taken before it.
    BoardPiece hanging{};
    /// For a fault, what the better move does. Its length is 0 if nothing can be said.
    Tactic better_point{};
    /// Against a sound move, or against the reply to a fault.
    std::optional<Temptation> temptation{};
    /// Against the better move.
    std::optional<Temptation> better_temptation{};
    /// In a review, the main cause is that of the mover's last move, and has stood since.
    bool repeats = false;

    Move move() const { return played.moves.front(); }
    Color mover() const { return position.side_to_move(); }
    /// A short mate that was missed is worth telling even where the win stays safe.
    bool is_fault() const { return verdict >= Verdict::Inaccuracy || !causes.empty(); }
    /// Whether a player who was asked for a better move has found one.
    bool is_good_enough() const;

    Line best_line() const { return {position, best.moves}; }
    Line played_line() const { return {position, played.moves}; }
    /// The opponent's answer to the move.
    Line reply_line() const;
    Line line_of(const Cause& cause) const { return cause.missed ? best_line() : reply_line(); }
    /// The first cause that lies in the best line, or in the reply.
    const Cause* first_cause(bool missed) const;

    /// The first cause that the reply carries out. Its length is 0 if there is none.
    Tactic reply_point() const;

    /// As much of the answer, or of the best line, as this player needs to see its point.
    Line shown_reply() const;
    Line shown_better() const;
    /// The same for a sound move, from that move on.
    Line shown_praised() const;
    /// Every line that the coach's words may rest on, from the position before the move.
    std::vector<std::vector<Move>> lines() const;
};

/// As much of a line as a player of this rating needs to see the point of its tactic.
Line shown_part(const Line& line, const Tactic& tactic, int rating);

/// The one judgement of a legal move, for reviews, coach mode and retries alike. Nothing that
/// the analyst searched before has any bearing on it.
Judgement judge_move(Analyst& analyst, const Decision& decision, Move move);

/// The same against a known solution, such as a puzzle's, in place of the best move.
Judgement judge_against(Analyst& analyst, const Decision& decision, Move move, Move solution);

/// Compares the line of a move with the best line, with no search.
Judgement compare_lines(const Position& position, SearchLine played, SearchLine best);

}  // namespace ferz
