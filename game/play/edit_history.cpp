#include "play/edit_history.hpp"

#include <utility>

namespace ferz {
namespace {

std::size_t node_count(const GameTree& tree) {
    std::vector<NodeId> nodes{GameTree::root};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const std::vector<NodeId>& next = tree.children(nodes[index]);
        nodes.insert(nodes.end(), next.begin(), next.end());
    }
    return nodes.size();
}

}  // namespace

void EditHistory::remember(EditState before) {
    future_.clear();
    push_past(std::move(before));
    for (; past_moves_ > most_moves && past_.size() > 1; past_.pop_front()) {
        past_moves_ -= node_count(past_.front().record.tree);
    }
}

void EditHistory::clear() {
    past_.clear();
    future_.clear();
    past_moves_ = 0;
}

EditState EditHistory::undo(EditState present) {
    future_.push_back(std::move(present));
    EditState earlier = std::move(past_.back());
    past_.pop_back();
    past_moves_ -= node_count(earlier.record.tree);
    return earlier;
}

EditState EditHistory::redo(EditState present) {
    push_past(std::move(present));
    EditState later = std::move(future_.back());
    future_.pop_back();
    return later;
}

void EditHistory::push_past(EditState state) {
    past_moves_ += node_count(state.record.tree);
    past_.push_back(std::move(state));
}

}  // namespace ferz
