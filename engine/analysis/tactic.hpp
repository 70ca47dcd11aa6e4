#pragma once

#include <optional>
#include <vector>

#include "analysis/board_facts.hpp"
#include "analysis/line.hpp"
#include "analysis/motif.hpp"
#include "search/score.hpp"

namespace ferz {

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
    /// The move that is threatened, prepared or stopped, and for a threat what it would carry out.
    Move about{};
    Motif threatened = Motif::Material;

    bool operator==(const Tactic&) const = default;
};

/// Whether the aim cannot be told without naming a move that it prepares or stops. Castling is one
/// word, and does not count.
inline bool is_about_another_move(const Tactic& aim) {
    return !aim.about.is_castling() &&
           (aim.motif == Motif::Prepares || aim.motif == Motif::Prevents ||
            aim.motif == Motif::Parries);
}

/// A player cannot follow a longer mate, and would sooner hear what its first move wins.
inline constexpr int plies_of_a_clear_mate = 7;

constexpr bool is_remote_mate(Score score) {
    return score >= lowest_mate_score && score < mate_in(plies_of_a_clear_mate);
}

/// Whether the first move attacks a piece, and the second traps it where it has fled.
bool is_driven_into_trap(const Line& line, const Tactic& tactic);

/// The tactics by which the attacker mates or wins material in `line`, the most telling first.
/// A pattern on the board counts only if the line goes on to collect what it attacks.
std::vector<Tactic> find_tactics(const Line& line);

/// The same, but a line that ends in mate gives only the mate, and only if the score proves it.
/// Its length is the proven one, which may exceed the line's.
std::vector<Tactic> proven_tactics(const Line& line, Score attacker_score);

/// What can be told of a line: its proven tactics and the combinations that bring them about, but
/// none that rests on the defender's goodwill or on a long run of quiet moves.
std::vector<Tactic> convincing_tactics(const Line& line, Score attacker_score);

/// The capture that starts the line, if the exchange on its square pays, whatever comes later.
std::optional<Tactic> opening_capture(const Line& line);

}  // namespace ferz
