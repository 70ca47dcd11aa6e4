#include "repertoire/preparation.hpp"

#include <algorithm>

namespace ferz {

Preparation::Preparation(Color side, std::span<const SharedChapter> chapters) : side_(side) {
    for (const SharedChapter& chapter : chapters) {
        if (chapter->side() != side) {
            continue;
        }
        chapters_.push_back(chapter);
        const GameTree& tree = chapter->tree();
        for (const NodeId node : chapter->prepared()) {
            const PreparedMove prepared{tree.move(node), tree.position(node).key(), chapter.get(),
                                        node};
            moves_.try_emplace(prepared.after);
            std::vector<PreparedMove>& moves = moves_[tree.position(tree.parent(node)).key()];
            const auto known = std::ranges::find(moves, prepared.move, &PreparedMove::move);
            if (known == moves.end()) {
                moves.push_back(prepared);
            } else if (known->notes().comment.empty()) {
                *known = prepared;
            }
        }
    }
}

Position Preparation::start() const {
    return chapters_.empty() || has(Position::start().key())
               ? Position::start()
               : chapters_.front()->tree().position(GameTree::root);
}

std::span<const PreparedMove> Preparation::moves_in(Key position) const {
    const auto found = moves_.find(position);
    return found == moves_.end() ? std::span<const PreparedMove>() : std::span(found->second);
}

const PreparedMove* Preparation::find(Key position, Move move) const {
    const std::span<const PreparedMove> moves = moves_in(position);
    const auto found = std::ranges::find(moves, move, &PreparedMove::move);
    return found == moves.end() ? nullptr : &*found;
}

bool Preparation::goes_on_from(Key position) const {
    return std::ranges::any_of(moves_in(position), [this](const PreparedMove& reply) {
        return !moves_in(reply.after).empty();
    });
}

std::size_t Preparation::lines_beyond(const Preparation& other) const {
    std::size_t count = 0;
    for (const auto& entry : moves_) {
        count += std::ranges::count_if(entry.second, [&](const PreparedMove& last) {
            return last.chapter->is_own(last.node) && !goes_on_from(last.after) &&
                   other.find(entry.first, last.move) == nullptr;
        });
    }
    return count;
}

std::optional<RepertoireExit> Preparation::exit_of(const GameTree& game) const {
    // From the end, because a game may come back by another order of moves.
    NodeId last = game.line_end();
    while (last != GameTree::root && !has(game.position(last).key())) {
        last = game.parent(last);
    }
    const Position& position = game.position(last);
    if (!has(position.key()) || game.children(last).empty()) {
        return std::nullopt;
    }
    using enum RepertoireExit::Kind;
    const std::span<const PreparedMove> prepared = moves_in(position.key());
    if (prepared.empty()) {
        return RepertoireExit{LineEnded, last};
    }
    return RepertoireExit{position.side_to_move() == side_ ? PlayerLeft : OpponentLeft,
                          game.children(last).front(), prepared.front().move};
}

}  // namespace ferz
