#pragma once

#include <span>

#include "analysis/judgement.hpp"

/// A fault as a story recalls it. Its words and its lesson both follow from this, so they agree.
namespace ferz {

/// A loss of chances that is beyond the doubt of a quick search.
inline constexpr double glaring_loss = 22;

enum class MisdeedKind : std::uint8_t {
    // The reply simply takes `tactic.target`.
    LeftAttacked,
    PutEnPrise,
    BadCapture,
    TookCoverAway,

    /// A capture gives a piece for less in plain sight, to get at the king.
    Sacrifice,
    AllowedBlow,
    AllowedMate,
    AllowedAttack,
    AllowedQueen,
    /// A draw, or an ending whose result is known.
    AllowedOutcome,

    MissedCapture,
    MissedBlow,
    MissedMate,
    MissedOutcome,

    /// No tactic explains it, but material fell in the next moves of the game.
    LostLater,
    /// The better move takes the same man with another piece.
    WrongCapture,
    /// The reply starts an attack that wins nothing at once.
    ExposedKing,
    /// Nothing plain to see explains it. The first lets a lead go, and the second falls behind.
    FellShort,
    Obscure,
};

struct Misdeed {
    MisdeedKind kind;
    /// What was allowed or missed, as far as its gain. If it was punished, the moves of the game.
    Line line;
    /// Its motif is Material unless the line starts with a pattern that every player knows.
    Tactic tactic{};
    bool was_punished = false;
    /// Whether the blow could be seen coming before the move.
    bool was_threatened = false;
    /// False where the blow is sure, and what it wins is not.
    bool is_counted = true;

    /// The material at stake, in centipawns. A mate counts for more than any.
    int stake() const;
    bool leaves_man_hanging() const;
    bool is_oversight() const;
    /// Whether a player can be shown why the move was bad.
    bool is_concrete() const;
};

/// `moves` are the fault and the rest of its game.
Misdeed misdeed_of(std::span<const Judgement> moves);

/// The same for a fault that is told as a chance that went by. It may be FellShort.
Misdeed oversight_of(const Judgement& fault);

/// What the first move really won in the game, as far as the other side's next mistake.
Line harvest_of(std::span<const Judgement> moves);

}  // namespace ferz
