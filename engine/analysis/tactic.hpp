#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "analysis/board_facts.hpp"
#include "analysis/line.hpp"
#include "search/score.hpp"

namespace ferz {

/// How a line wins, the most telling first. The comments name the roles in a Tactic.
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
    Deflection,        // `actor` draws `other` away from guarding `target`.
    Exchange,          // `actor` takes `target`, and comes out ahead of the captures there.
    DoubleAttack,  // `actor` makes it two pieces in danger: `target`, which is won, and `other`.
    HangingPawn,   // `actor` takes `target`, which nothing guards.
    Promotion,     // The pawn `actor` promotes.
    MateThreat,    // `actor` threatens to mate from its square, and that wins material.
    Attack,        // `actor` attacks `target`, which could flee, but is lost all the same.
    Material,      // The line wins material in none of these ways.
                   // These save a game and do not win it.
    Stalemate,
    PerpetualCheck,
    Repetition,
    PawnEnding,  // The last pieces are traded, into a won pawn ending.

    // What a move achieves that is no tactic. `actor` is the piece that moves.
    KingHunt,       // The king, `target`, is checked again and again.
    OpensKing,      // A pawn that sheltered the king, `target`, is taken.
    StopsCastling,  // The king, `target`, has to move before it has castled.
    KingPressure,   // `actor` joins another piece in attacking the squares by the king, `target`.
    MakesPasser,    // The pawn `other` becomes a passed pawn.
    PushesPasser,
    StopsPasser,  // `actor` blocks or attacks the path of the passed pawn `target`.
    Opposition,   // `actor` faces the other king, which has to give way.
    KingToPawns,  // `actor` comes nearer to the pawn `target`, to attack or to stop it.
    Escort,       // `actor` comes nearer to its own passed pawn, `other`.
    KingToCentre,
    Rescue,  // `actor` leaves the attack of `target`.
    Guard,   // `actor` protects `other`, which could be taken.
    Chase,   // `actor` attacks `target`, which has to be seen to.
    Bind,    // The move attacks `target`, which `actor` pins to `other`.
    TradeWhenAhead,
    DoublesPawns,  // The pawn `target` ends on a file with another.
    IsolatesPawn,  // The pawn `target` is left with no pawn on the files beside it.
    Invasion,      // A rook reaches the other side's second rank.
    Castling,
    CentrePawn,  // `actor` enters the centre, or attacks a pawn there.
    Development,
    OpenFile,
    Outpost,     // A knight settles in the other half, where no pawn can attack it.
    Activation,  // `actor` reaches many more squares than it did.

    // What a move spoils by itself. `actor` is the piece that moves.
    WentBack,
    MovedAgain,  // While `other` has not moved.
    EarlyQueen,
    SlowPawnMove,  // While `other` has not moved.
    LostCastling,
    WeakShelter,
    KingWalk,  // The king leaves its first two ranks while the other side has a queen.
    TradeWhenBehind,
    BishopPair,    // One of two bishops is traded for a knight.
    HelpfulTrade,  // `target` takes back, and so comes into play.
    ShutIn,        // `actor` blocks the bishop `other`.
    RimKnight,
    Passivity,  // `actor` reaches far fewer squares than it did.
};

constexpr bool is_mating(Motif motif) {
    return motif <= Motif::Mate;
}

/// Whether the motif is about the position, and not about mate, material or a draw.
constexpr bool is_positional(Motif motif) {
    return motif >= Motif::KingHunt;
}

/// Whether the motif is a flaw of the move itself, which needs no answer to show it.
constexpr bool is_flaw(Motif motif) {
    return motif >= Motif::WentBack;
}

/// Whether the motif is simply a capture that pays.
constexpr bool is_plain_capture(Motif motif) {
    return motif == Motif::HangingPiece || motif == Motif::HangingPawn ||
           motif == Motif::CheaperAttacker || motif == Motif::Exchange;
}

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

Theme theme_of(Motif motif);

/// The word for a positional motif in JSON, and for any other its theme's name.
std::string_view motif_name(Motif motif);

/// The name in stored files and in JSON.
std::string_view theme_name(Theme theme);
std::optional<Theme> theme_from_name(std::string_view name);

/// A motif that a line carries out.
struct Tactic {
    Motif motif = Motif::Material;
    /// The attacker's move that makes the pattern. Pieces stand where they are after it.
    int ply = 0;
    /// How many plies of the line it takes to see the point.
    int length = 0;
    BoardPiece actor{};
    BoardPiece target{};
    BoardPiece other{};

    bool operator==(const Tactic&) const = default;
};

/// The tactics by which the attacker mates or wins material in `line`, the most telling first.
/// A pattern on the board counts only if the line goes on to collect what it attacks.
std::vector<Tactic> find_tactics(const Line& line);

/// The same, but a line that ends in mate gives only the mate, and only if the score proves it.
/// Its length is the proven one, which may exceed the line's.
std::vector<Tactic> proven_tactics(const Line& line, Score attacker_score);

}  // namespace ferz
