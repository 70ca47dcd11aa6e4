#include "analysis/decision.hpp"

#include <algorithm>
#include <vector>

namespace ferz {

Decision::Decision(const GameTree& tree, NodeId node, int rating) : rating_(rating) {
    // No position from before the last capture or pawn move can come again.
    constexpr int remembered_plies = 16;
    constexpr int longest_without_progress = 150;
    const int plies = std::clamp(tree.position(node).halfmove_clock(), remembered_plies,
                                 longest_without_progress);
    std::vector<Move> moves;
    for (; node != GameTree::root && std::ssize(moves) < plies; node = tree.parent(node)) {
        moves.push_back(tree.move(node));
    }
    situation_ = {tree.position(node)};
    recent_ = GameSoFar(tree.position(node));
    std::for_each(moves.rbegin(), moves.rend(), [this](Move move) { play(move); });
}

Decision::Decision(PositionInGame situation, int rating)
    : situation_(std::move(situation)), recent_(situation_.position), rating_(rating) {}

Decision Decision::after(Move move) const {
    Decision next = *this;
    next.play(move);
    return next;
}

void Decision::play(Move move) {
    situation_ = situation_.after(move);
    recent_.play(move);
}

}  // namespace ferz
