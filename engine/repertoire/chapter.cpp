#include "repertoire/chapter.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "notation/orientation.hpp"
#include "notation/pgn_writer.hpp"
#include "rules/tree_walks.hpp"

namespace ferz {
namespace {

bool is_marked_as_mistake(const Annotation& annotation) {
    return std::ranges::any_of(annotation.nags, [](int nag) { return nag == 2 || nag == 4; });
}

void join_words(std::string& kept, const std::string& other) {
    if (other.find(kept) != std::string::npos) {
        kept = other;
    } else if (kept.find(other) == std::string::npos) {
        kept += "\n\n" + other;
    }
}

void join_annotations(Annotation& kept, const Annotation& other) {
    join_words(kept.comment, other.comment);
    join_words(kept.comment_before, other.comment_before);
    for (const int nag : other.nags) {
        if (std::ranges::count(kept.nags, nag) == 0) {
            kept.nags.push_back(nag);
        }
    }
}

/// Copies the moves of `from` into `to`, but for those that `skips`. A move that is there already
/// gets the notes of both.
template <typename Skips>
void copy_moves(const GameTree& from, GameTree& to, const Skips& skips) {
    std::vector<std::pair<NodeId, NodeId>> waiting{{GameTree::root, GameTree::root}};
    while (!waiting.empty()) {
        const auto [source, target] = waiting.back();
        waiting.pop_back();
        join_annotations(to.annotation(target), from.annotation(source));
        for (const NodeId child : from.children(source)) {
            if (!skips(child)) {
                const std::optional<NodeId> known = child_by_move(to, target, from.move(child));
                waiting.emplace_back(child, known ? *known : to.add(target, from.move(child)));
                Annotation& annotation = to.annotation(waiting.back().second);
                annotation.clock =
                    annotation.clock ? annotation.clock : from.annotation(child).clock;
            }
        }
    }
}

}  // namespace

RepertoireLine RepertoireLine::up_to(const GameTree& tree, NodeId node, Color side) {
    RepertoireLine line{side, tree.position(GameTree::root)};
    for (const NodeId step : tree.path_to(node)) {
        if (tree.move(step).is_null()) {
            break;
        }
        line.moves.push_back(tree.move(step));
    }
    return line;
}

GameTree RepertoireLine::tree() const {
    GameTree whole(start);
    NodeId node = GameTree::root;
    for (const Move move : moves) {
        node = whole.add(node, move);
    }
    return whole;
}

Position RepertoireLine::end() const {
    Position position = start;
    for (const Move move : moves) {
        position.play(move);
    }
    return position;
}

Chapter::Chapter(Color side, PgnGame game) : side_(side), game_(std::move(game)) {
    set_orientation(game_.tags, side);
    pgn_ = to_pgn(game_);
    const std::vector<NodeId>& first = tree().children(GameTree::root);
    for (std::vector<NodeId> waiting(first.rbegin(), first.rend()); !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        if (is_own(node) && is_marked_as_mistake(tree().annotation(node))) {
            ++marked_mistakes_;
        } else if (!tree().move(node).is_null()) {
            prepared_.push_back({tree().position(tree().parent(node)).key(),
                                 tree().position(node).key(), node, tree().move(node),
                                 is_own(node)});
            const std::vector<NodeId>& next = tree().children(node);
            waiting.insert(waiting.end(), next.rbegin(), next.rend());
        }
    }
}

std::string Chapter::name() const {
    const std::string_view own = game_.tags.known("ChapterName");
    return std::string(own.empty() ? game_.tags.known("Event") : own);
}

bool Chapter::is_home_of(const Chapter& other) const {
    if (side_ != other.side_ ||
        tree().position(GameTree::root) != other.tree().position(GameTree::root)) {
        return false;
    }
    if (!other.name().empty()) {
        // Each study has its own "Chapter 1".
        return name() == other.name() &&
               game_.tags.known("Event") == other.game_.tags.known("Event");
    }
    std::optional<NodeId> node = GameTree::root;
    for (const NodeId step : other.tree().path_to(other.tree().step(GameTree::root, 2))) {
        if (node && !tree().children(*node).empty()) {
            node = child_by_move(tree(), *node, other.tree().move(step));
        }
    }
    return node.has_value();
}

Chapter Chapter::joined_with(const Chapter& other) const {
    PgnGame joined = game_;
    for (const Tag& tag : other.game_.tags) {
        if (joined.tags.known(tag.name).empty()) {
            joined.tags.set(tag.name, tag.value);
        }
    }
    copy_moves(other.tree(), joined.tree, [](NodeId /*node*/) { return false; });
    return {side_, std::move(joined)};
}

Chapter Chapter::without(Key position, Move move) const {
    PgnGame rest{game_.tags, GameTree(tree().position(GameTree::root))};
    copy_moves(tree(), rest.tree, [&](NodeId node) {
        return tree().move(node) == move && tree().position(tree().parent(node)).key() == position;
    });
    return {side_, std::move(rest)};
}

Chapter Chapter::named(const std::string& name) const {
    PgnGame renamed = game_;
    renamed.tags.set("ChapterName", name);
    return {side_, std::move(renamed)};
}

SharedChapter chapter_of(PgnGame game, Color side) {
    const Color own = orientation_in(game.tags).value_or(side);
    return std::make_shared<const Chapter>(own, std::move(game));
}

SharedChapter chapter_of(const RepertoireLine& line) {
    return chapter_of({.tree = line.tree()}, line.side);
}

}  // namespace ferz
