#include "notation/taken_back.hpp"

#include <optional>
#include <string>
#include <string_view>

#include "notation/uci_move.hpp"

namespace ferz {
namespace {

constexpr std::string_view takenback_start = "[%takenback ";

}  // namespace

void note_taken_back(GameTree& tree, TakenBackMove taken) {
    const std::string command = std::string(takenback_start) +
                                to_uci(taken.move, tree.position(taken.from).variant()) + ']';
    std::string& comment = tree.annotation(taken.from).comment;
    if (comment.find(command) == std::string::npos) {
        comment += (comment.empty() ? "" : " ") + command;
    }
}

std::vector<TakenBackMove> taken_back_moves(const GameTree& tree) {
    std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    nodes.insert(nodes.begin(), GameTree::root);
    std::vector<TakenBackMove> moves;
    for (const NodeId node : nodes) {
        const Move played = tree.children(node).empty() ? Move{} : tree.move(tree.step(node, 1));
        std::string_view rest = tree.annotation(node).comment;
        for (auto at = rest.find(takenback_start); at != std::string_view::npos;
             at = rest.find(takenback_start)) {
            rest.remove_prefix(at + takenback_start.size());
            const std::optional<Move> move =
                parse_uci_move(tree.position(node), rest.substr(0, rest.find(']')));
            if (move && *move != played) {
                moves.push_back({node, *move});
            }
        }
    }
    return moves;
}

}  // namespace ferz
