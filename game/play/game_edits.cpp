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

/// What the player types stays words, and never becomes a clock, an arrow or a diagram's mark.
std::string typed_words(std::string_view typed) {
    std::string words = tidy_comment(cut_to(typed, longest_typed_comment));
    for (const std::string_view command : {"[%", "[#]"}) {
        for (std::size_t at = words.find(command); at != std::string::npos;
             at = words.find(command, at)) {
            words.insert(at + 1, 1, ' ');
        }
    }
    return words;
}

bool perform(GameRecord& game, const edit::SetComment& set) {
    if (set.is_before && set.node == GameTree::root) {
        return false;
    }
    const std::string words = typed_words(set.words);
    Annotation& notes = game.tree.annotation(set.node);
    std::string& comment = set.is_before ? notes.comment_before : notes.comment;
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

std::string own_part(std::string_view comment) {
    return PartedComment(comment).own;
}

std::string own_words(std::string_view comment) {
    return comment_words(own_part(comment));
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
