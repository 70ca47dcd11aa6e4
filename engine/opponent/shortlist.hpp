#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "opponent/glance.hpp"
#include "opponent/shortlist_layout.hpp"
#include "opponent/speed.hpp"

namespace ferz {

/// A chance, as one of feature_size::chance steps.
int chance_step(double chance);

/// How many plies back the player remembers what came to mind: the other side's last turn, and
/// then its own.
inline constexpr std::array<std::size_t, feature_size::remembered> remembered_plies{1, 2, 4, 6, 8};

/// The glances of those plies. One from before the start has no ideas.
using Recollection = std::array<const Glance*, remembered_plies.size()>;

/// All that a player has in mind after the first look.
struct FrameOfMind {
    const GameSoFar& game;
    const Glance& glance;
    Recollection earlier;
    Speed speed;

    const Position& board() const { return game.position(); }
    Color mover() const { return board().side_to_move(); }
    Square seen(Square square) const { return relative_square(mover(), square); }
    PieceType type_on(Square square) const { return type_of(board().piece_on(square)); }
    /// One of feature_size::coloured_piece.
    int coloured(Square square) const {
        return 2 * type_on(square) + int{contains(board().pieces(mover()), square)};
    }
    /// 1 for a capture, 2 for a check, 3 for both.
    int force_of(Move move) const;
};

/// The few moves that get a second look, as features. The game and the trainer both get them here.
struct Shortlist {
    explicit Shortlist(const FrameOfMind& mind);

    std::vector<FeatureId> position;
    /// For the first of the glance's ideas, in their order.
    std::vector<std::vector<FeatureId>> moves;
};

/// Each adds its part of the features.
void describe_memories(const FrameOfMind& mind, Shortlist& shortlist);
void describe_surroundings(const FrameOfMind& mind, Shortlist& shortlist);
void describe_foresight(const FrameOfMind& mind, Shortlist& shortlist);

}  // namespace ferz
