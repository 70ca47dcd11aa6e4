#include "coach/guessing.hpp"

namespace ferz {

std::optional<NodeId> first_to_guess(const GameTree& tree, Color side) {
    constexpr int opening_plies = 8;
    const bool is_whole_game = tree.position(GameTree::root) == Position::start() &&
                               std::ssize(tree.path_to(tree.line_end())) > 2 * opening_plies;
    NodeId node = tree.step(GameTree::root, is_whole_game ? opening_plies : 0);
    if (tree.position(node).side_to_move() != side) {
        node = tree.step(node, 1);
    }
    const bool has_move = !tree.children(node).empty() && !tree.move(tree.step(node, 1)).is_null();
    return has_move ? std::optional(node) : std::nullopt;
}

int JudgedGuess::points() const {
    // In points of winning chances. The search cannot tell closer moves apart.
    constexpr double same_loss = 1.5;
    if (guess.verdict >= Verdict::Mistake) {
        return 0;
    }
    if (guess.is_fault()) {
        return is_match() ? 2 : 1;
    }
    return guess.loss <= played.loss + same_loss ? full_guess_points : 2;
}

JudgedGuess judge_guess(Analyst& analyst, const Decision& decision, Move guess, Move played) {
    const Judgement of_game = judge_move(analyst, decision, played);
    return {guess == played ? of_game : judge_move(analyst, decision, guess), of_game};
}

}  // namespace ferz
