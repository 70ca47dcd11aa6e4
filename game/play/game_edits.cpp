#include "play/game_edits.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

constexpr std::size_t longest_typed_comment = 100'000;
constexpr std::size_t longest_typed_tag = 1'000;
constexpr std::array<const char*, 2> name_tags{"White", "Black"};

/// A comment with the note of a review taken out, so that an edit leaves that whole and the next
/// review can still replace it.
struct PartedComment {
    std::string own;
    std::string coach_note;

    explicit PartedComment(std::string_view comment) : own(comment) {
        constexpr std::string_view note_end = "[%coach end]";
        const std::size_t end = own.find(note_end);
        const std::size_t start =
            end > 0 && end < own.size() ? own.rfind("[%coach ", end - 1) : end;
        if (start < end) {
            coach_note = own.substr(start, end + note_end.size() - start);
            own.erase(start, coach_note.size());
        }
    }

    std::string with_own(const std::string& changed) const {
        return tidy_comment(changed + ' ' + coach_note);
    }
};

template <typename Value>
bool assign(Value& place, Value value) {
    const bool differs = place != value;
    place = std::move(value);
    return differs;
}

/// Verdicts on a move exclude each other, and so do those on a position.
int nag_kind(int nag) {
    if (nag >= 1 && nag <= 6) {
        return 1;
    }
    return nag >= 10 && nag <= 21 ? 10 : nag;
}

/// PGN keeps words before a move apart from those after the last only next to a bracket.
void join_stranded_introductions(GameTree& tree) {
    for (std::vector<NodeId> waiting{GameTree::root}; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        const std::vector<NodeId>& next = tree.children(node);
        waiting.insert(waiting.end(), next.begin(), next.end());
        const std::vector<NodeId>& siblings = tree.children(tree.parent(node));
        const bool brackets_follow =
            node != GameTree::root && siblings.size() > 1 && siblings.front() == node;
        if (!next.empty() && !brackets_follow && !tree.annotation(next[0]).comment_before.empty()) {
            std::string& comment = tree.annotation(node).comment;
            comment.append(" ").append(std::exchange(tree.annotation(next[0]).comment_before, {}));
            comment = tidy_comment(comment);
        }
    }
}

/// The tree can only make a line the main line, so each fork above is then put back in its order.
void put_first_among_siblings(GameTree& tree, NodeId node) {
    std::vector<NodeId> restoring;
    for (NodeId above = tree.parent(node); above != GameTree::root; above = tree.parent(above)) {
        const std::vector<NodeId>& fork = tree.children(tree.parent(above));
        if (fork.size() > 1) {
            restoring.insert(restoring.end(), fork.rbegin(), fork.rend());
        }
    }
    tree.promote(node);
    for (const NodeId choice : restoring) {
        tree.promote(choice);
    }
}

/// The result stands, but no longer for a reason that the board showed.
void reshape(GameRecord& game, NodeId old_end) {
    join_stranded_introductions(game.tree);
    if (game.game_end && game.tree.line_end() != old_end) {
        game.game_end->reason = EndReason::Unstated;
    }
}

bool set_typed_tag(Tags& tags, const char* name, std::string_view typed) {
    const std::string value = single_spaced(cut_to(typed, longest_typed_tag));
    if (value == single_spaced(tags.known(name))) {
        return false;
    }
    value.empty() ? tags.erase(name) : tags.set(name, value);
    return true;
}

bool perform(GameRecord& game, const edit::SetComment& set) {
    std::string words = tidy_comment(cut_to(set.words, longest_typed_comment));
    // What the player types stays words, and never becomes a clock or an arrow.
    for (std::size_t at = words.find("[%"); at != std::string::npos; at = words.find("[%", at)) {
        words.insert(at + 1, 1, ' ');
    }
    std::string& comment = game.tree.annotation(set.node).comment;
    const PartedComment parts(comment);
    return words != comment_words(parts.own) &&
           assign(comment, parts.with_own(with_comment_words(parts.own, words)));
}

bool perform(GameRecord& game, edit::ToggleNag toggle) {
    if (toggle.node == GameTree::root) {
        return false;
    }
    std::vector<int>& nags = game.tree.annotation(toggle.node).nags;
    const bool had_it = std::ranges::find(nags, toggle.nag) != nags.end();
    std::erase_if(nags, [&](int nag) { return nag_kind(nag) == nag_kind(toggle.nag); });
    if (!had_it) {
        nags.insert(nag_kind(toggle.nag) == 1 ? nags.begin() : nags.end(), toggle.nag);
    }
    return true;
}

bool perform(GameRecord& game, edit::ToggleDrawing toggle) {
    std::string& comment = game.tree.annotation(toggle.node).comment;
    const PartedComment parts(comment);
    std::vector<CommentMark> marks = comment_marks(parts.own);
    const bool had_it = std::ranges::find(marks, toggle.mark) != marks.end();
    std::erase_if(marks, [&](const CommentMark& mark) {
        return mark.from == toggle.mark.from && mark.to == toggle.mark.to;
    });
    if (!had_it) {
        marks.push_back(toggle.mark);
    }
    return assign(comment, parts.with_own(with_comment_marks(parts.own, marks)));
}

bool perform(GameRecord& game, edit::PromoteVariation promotion) {
    GameTree& tree = game.tree;
    const std::optional<NodeId> start = variation_start(tree, promotion.node);
    if (!start) {
        return false;
    }
    const NodeId old_end = tree.line_end();
    const NodeId demoted = tree.children(tree.parent(*start)).front();
    put_first_among_siblings(tree, *start);
    // A continuation repeats the last move, and the original would be left as a variation of
    // itself.
    if (tree.move(demoted) == tree.move(*start) && tree.children(demoted).empty() &&
        tree.annotation(*start) == Annotation{}) {
        tree.annotation(*start) = tree.annotation(demoted);
        tree.remove(demoted);
    }
    reshape(game, old_end);
    return true;
}

bool perform(GameRecord& game, edit::DeleteFrom deletion) {
    if (deletion.node == GameTree::root) {
        return false;
    }
    const NodeId old_end = game.tree.line_end();
    game.tree.remove(deletion.node);
    reshape(game, old_end);
    return true;
}

bool perform(GameRecord& game, const edit::SetDetails& details) {
    bool changed = set_typed_tag(game.tags, "Event", details.event);
    changed |= set_typed_tag(game.tags, "Date", details.date);
    for (const Color side : colors) {
        Player& player = game.players[side];
        const std::string name = single_spaced(cut_to(details.names[side], longest_typed_tag));
        if (!player.is_computer() && assign(player.name, name)) {
            set_typed_tag(game.tags, name_tags[side], name);
            changed = true;
        }
    }
    const bool same_result = game.game_end.has_value() == details.game_end.has_value() &&
                             (!game.game_end || game.game_end->winner == details.game_end->winner);
    if (!same_result) {
        game.game_end = details.game_end;
        game.tags.erase("Termination");
    }
    return changed || !same_result;
}

}  // namespace

bool apply_edit(GameRecord& game, const GameEdit& change) {
    return std::visit([&game](const auto& specific) { return perform(game, specific); }, change);
}

std::string own_words(std::string_view comment) {
    return comment_words(PartedComment(comment).own);
}

edit::SetDetails details_of(const GameRecord& game) {
    return {{game.players[White].name, game.players[Black].name},
            std::string(game.tags.known("Event")),
            std::string(game.tags.known("Date")),
            game.game_end};
}

std::optional<NodeId> variation_start(const GameTree& tree, NodeId node) {
    for (; node != GameTree::root; node = tree.parent(node)) {
        if (tree.children(tree.parent(node)).front() != node) {
            return node;
        }
    }
    return std::nullopt;
}

}  // namespace ferz
