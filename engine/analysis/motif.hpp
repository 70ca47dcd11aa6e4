#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ferz {

/// What a move or a line does. The comments name the roles in a Tactic.
enum class Motif : std::uint8_t {
    BackRankMate,      // `actor` mates the king, `target`.
    Mate,              // The same.
    HangingPiece,      // `actor` takes `target`, which nothing guards.
    CheaperAttacker,   // `actor` takes `target`, which is worth more.
    Fork,              // `actor` attacks `target`, which it wins, and `other`.
    Skewer,            // `actor` attacks `other`, and wins `target` behind it.
    DiscoveredCheck,   // `other` steps out of the way of `actor`, which attacks the king, `target`.
    DiscoveredAttack,  // The same, against another piece.
    PinnedTarget,      // `actor` pins `target` to `other`, and `target` is lost.
    PinnedGuard,       // `actor` pins `target` to `other`, so it cannot take the piece that moved.
    TrappedPiece,      // `actor` attacks `target`, which has no safe move.
    RemovedDefender,   // `actor` takes `other`, which guarded `target`.
    Deflection,        // `actor` draws `other` away from guarding `target`, a piece or a square.
    Exchange,          // `actor` takes `target`, and comes out ahead of the captures there.
    DoubleAttack,      // Two pieces are in danger at once: `target`, which is won, and `other`.
    HangingPawn,       // `actor` takes `target`, which nothing guards.
    Promotion,         // The pawn `actor` promotes.
    MateThreat,        // `actor` threatens to mate in one on its square.
    Attack,            // `actor` attacks `target`, which could flee, but is lost all the same.
    Material,          // The line wins material in no way that has a name.
    SafeCapture,       // `actor` takes `target`, which only seems to be guarded.
    Overload,          // `other` cannot take `actor` back and go on guarding `target`.
    Decoy,             // `actor` is given up to draw `target` onto its square.
    InBetweenMove,     // `actor` strikes first, and `target` is taken back only then.
    Clearance,         // `actor` makes way for `other`.
    Interference,      // A piece steps between `target` and its guard, `other`.
    XRay,              // `other` backs `actor` through the enemy piece `target`.
    Zugzwang,          // Every answer to the move is worse than none.

    // These end the fight without winning material.
    Stalemate,
    PerpetualCheck,
    Repetition,
    FiftyMoves,
    PawnEnding,  // The last pieces are traded, into a won pawn ending.

    // What a move achieves that is no tactic. `actor` is the piece that moves.
    ThreatensMate,     // `about` would begin a mate of several moves.
    ThreatensBlow,     // `about` would carry out `threatened`.
    ThreatensCapture,  // `about` would take `target`.
    TwoTargets,        // `actor` attacks `target` and `other`.
    Chase,             // `actor` attacks `target`, which has to be seen to.
    Bind,              // The move attacks `target`, which `actor` pins to `other`.
    Pressure,          // One more piece bears on `target`.
    HardToHold,        // `target` stays where it is, and falls within a few moves.
    LastingAttack,     // Checks on the king, `target`, that are worth more than the material.
    StopsMate,
    Parries,        // `about` no longer works.
    Rescue,         // `actor` leaves the attack of `target`.
    Guard,          // `actor` protects `other`, which could be taken.
    Shield,         // `actor` steps between `target` and `other`, which it attacked.
    TakesAttacker,  // `actor` takes `target`, which made a threat.
    Unpins,         // `other` is no longer pinned.
    Supports,       // `actor` protects `other` before that is needed.
    AnswersCheck,
    Recapture,
    Luft,
    Prevents,        // `about` can no longer be played safely.
    Restricts,       // `target` loses most of its squares.
    Prepares,        // `about` becomes playable.
    Route,           // `actor` goes on to the square of `other`.
    KingHunt,        // The king, `target`, is checked again and again.
    DrivesKing,      // A check drives the king, `target`, to the square of `other`.
    OpensKing,       // A pawn that sheltered the king, `target`, is taken.
    LoosensKing,     // The answer has to be a move of a pawn that sheltered the king, `target`.
    TakesKingGuard,  // `other`, which stood by the king, `target`, is taken.
    StopsCastling,   // The king, `target`, has to move before it has castled.
    KingPressure,    // `actor` joins another piece in attacking the squares by the king, `target`.
    PawnStorm,       // `actor` advances on the king, `target`.
    Castling,
    KingToSafety,
    MakesPasser,  // The pawn `other` becomes a passed pawn.
    PushesPasser,
    StopsPasser,   // `actor` blocks or attacks the path of the passed pawn `target`.
    BehindPasser,  // A rook gets behind the passed pawn `other`, of either side.
    Opposition,    // `actor` faces the other king, which has to give way.
    KingToPawns,   // `actor` comes nearer to the pawn `target`, to attack or to stop it.
    Escort,        // `actor` comes nearer to its own passed pawn, `other`.
    KingToCentre,
    TradeWhenAhead,
    TradesQueens,
    TradesActive,  // `target` stood in the mover's half.
    WinsBishopPair,
    Trade,         // `actor` is traded for `target`, and no more can be said.
    DoublesPawns,  // The pawn `target` ends on a file with another.
    IsolatesPawn,  // The pawn `target` is left with no pawn on the files beside it.
    OpensFile,     // A pawn leaves the file of the rook `other`.
    CentrePawn,    // `actor` enters the centre.
    PawnBreak,     // `actor` attacks the pawn `target`.
    OpensCentre,   // The same, in the centre and while the king, `other`, is still there.
    Space,
    FreesBishop,  // `actor` opens the diagonal of `other`.
    Development,
    Invasion,  // A rook reaches the other side's second rank.
    DoublesRooks,
    OpenFile,
    HalfOpenFile,
    CentralRook,
    ConnectsRooks,
    Diagonal,  // A bishop takes a long diagonal.
    Outpost,   // A knight or a bishop settles in the other half, where no pawn can attack it.
    Centralises,
    Activation,  // `actor` reaches many more squares than it did.

    // What a move spoils by itself. `actor` is the piece that moves.
    WentBack,
    MovedAgain,  // While `other` has not moved.
    EarlyQueen,
    SlowPawnMove,  // While `other` has not moved.
    EmptyCheck,
    IdleCheck,  // The king steps away, and no check follows that gains anything.
    LostCastling,
    WeakShelter,
    KingWalk,     // The king leaves its first two ranks while the other side has a queen.
    KingAway,     // In an ending the king goes further from the pawns.
    WeakSquare,   // No pawn can guard the square of `target` again, and that piece goes there.
    SpoilsPawns,  // The pawn `other` ends doubled or isolated.
    TradeWhenBehind,
    TradeEndsAttack,
    WorseEnding,
    BishopPair,    // One of two bishops is traded for a knight.
    HelpfulTrade,  // `target` takes back, and so comes into play.
    LeftToTrade,   // The answer trades off `other`, which the best move takes away.
    ShutIn,        // `actor` blocks the bishop `other`.
    RimKnight,
    Passivity,  // `actor` reaches far fewer squares than it did.
};

/// Motifs as a player groups them.
enum class Theme : std::uint8_t {
    Mate,
    BackRank,
    HangingPiece,
    Exchange,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    TrappedPiece,
    RemovedDefender,
    DoubleAttack,
    Promotion,
    MateThreat,
    Attack,
    Material,
    Stalemate,
    Repetition,
    PawnEnding,
    Development,
    Centre,
    KingSafety,
    Trading,
    PawnStructure,
    PieceActivity,
    OpenFile,
    PassedPawn,
    ActiveKing,
};

inline constexpr int theme_count = static_cast<int>(Theme::ActiveKing) + 1;

enum class MotifKind : std::uint8_t {
    Mate,
    /// Simply a capture that pays.
    Capture,
    /// Any other way to win material.
    Combination,
    /// A draw, or an ending whose result is known.
    Outcome,
    /// An aim that one side can be blamed for allowing.
    Aim,
    /// An aim that is a side's own business, such as developing or defending.
    OwnAim,
    Flaw,
};

/// What is marked on the board besides the move.
enum class MotifMarks : std::uint8_t { None, Actor, Target, Other, Attack, TwoAttacks, Pin, About };

struct MotifTraits {
    Motif motif;
    MotifKind kind;
    Theme theme;
    /// Its word in JSON and in stored reviews.
    std::string_view name;
    /// Its word among the purposes of a sound move.
    std::string_view purpose;
    /// The id of the lesson that teaches it.
    std::string_view lesson;
    MotifMarks marks;
    /// Of two motifs that both apply, the weightier is told. From 1 to 99.
    int weight;
};

/// From this weight on, an aim or a flaw can decide a game by itself.
inline constexpr int decisive_weight = 50;

const MotifTraits& traits_of(Motif motif);

inline Theme theme_of(Motif motif) {
    return traits_of(motif).theme;
}

inline std::string_view motif_name(Motif motif) {
    return traits_of(motif).name;
}

inline bool is_mating(Motif motif) {
    return traits_of(motif).kind == MotifKind::Mate;
}

inline bool is_plain_capture(Motif motif) {
    return traits_of(motif).kind == MotifKind::Capture;
}

inline bool wins_material(Motif motif) {
    return is_plain_capture(motif) || traits_of(motif).kind == MotifKind::Combination;
}

/// Whether the motif is a flaw of the move itself, which needs no answer to show it.
inline bool is_flaw(Motif motif) {
    return traits_of(motif).kind == MotifKind::Flaw;
}

/// Whether the motif is about the position, and not about mate, material or a draw.
inline bool is_positional(Motif motif) {
    const MotifKind kind = traits_of(motif).kind;
    return kind == MotifKind::Aim || kind == MotifKind::OwnAim || kind == MotifKind::Flaw;
}

/// The name in stored files and in JSON.
std::string_view theme_name(Theme theme);
std::optional<Theme> theme_from_name(std::string_view name);

}  // namespace ferz
