// What the live game does on the analysis board: variations, edits, undo and redo.

#include <algorithm>
#include <utility>

#include "play/live_game.hpp"
#include "rules/move_generation.hpp"
#include "rules/tree_walks.hpp"

namespace ferz {
namespace {

bool is_on_the_way(const GameTree& tree, NodeId step, NodeId to) {
    const std::vector<NodeId> path = tree.path_to(to);
    return step == GameTree::root || std::ranges::find(path, step) != path.end();
}

}  // namespace

void LiveGame::handle(const command::PlayLine& line) {
    const NodeId start = cursor_;
    for (const Move move : line.moves) {
        if (mode_ != GameMode::Analysis || !is_legal(shown_position(), move)) {
            break;
        }
        cursor_ = branch(cursor_, move);
    }
    if (cursor_ != start) {
        events_.push_back({GameEvent::Kind::Moved, cursor_, ~shown_position().side_to_move()});
    }
}

void LiveGame::handle(const command::Amend& amend) {
    // Words that were being typed as the player left the board still arrive.
    if (mode_ != GameMode::Analysis && !std::holds_alternative<edit::SetComment>(amend.edit)) {
        return;
    }
    EditState before = edit_state();
    if (!apply_edit(record_, amend.edit)) {
        return;
    }
    const NodeId cursor_before = cursor_;
    if (const auto* deletion = std::get_if<edit::DeleteFrom>(&amend.edit)) {
        cursor_ = is_on_the_way(tree(), deletion->node, cursor_) ? tree().parent(deletion->node)
                                                                 : cursor_;
    } else if (cursor_ != GameTree::root &&
               std::ranges::count(tree().children(tree().parent(cursor_)), cursor_) == 0) {
        cursor_ = tree().children(tree().parent(cursor_)).front();  // Its twin has taken its place.
    }
    is_main_line_open_ = is_main_line_open_ || tree().line_end() != tip_;
    if (!amend.continues_last || !history_.can_undo() || history_.can_redo()) {
        history_.remember(std::move(before));
    }
    announce_edit(cursor_ != cursor_before);
}

void LiveGame::handle(command::Undo /*undo*/) {
    if (can_undo()) {
        restore(history_.undo(edit_state()));
    }
}

void LiveGame::handle(command::Redo /*redo*/) {
    if (can_redo()) {
        restore(history_.redo(edit_state()));
    }
}

NodeId LiveGame::branch(NodeId from, Move move) {
    if (const std::optional<NodeId> known = child_by_move(tree(), from, move)) {
        return *known;
    }
    if (from != tip_) {
        return add_analysed_move(from, move);
    }
    const bool was_played = record_.game_end || record_.computer_side() || record_.is_timed();
    if (!was_played || is_main_line_open_ || tip_ == GameTree::root) {
        tip_ = add_analysed_move(from, move);
        is_main_line_open_ = true;
        return tip_;
    }
    // Analysis must not lengthen a game that was played, so it repeats the last move as a
    // variation and goes on from there, as annotators do.
    const NodeId fork = tree().parent(tip_);
    const std::vector<NodeId>& siblings = tree().children(fork);
    const auto twin = std::find_if(siblings.begin() + 1, siblings.end(), [this](NodeId sibling) {
        return tree().move(sibling) == tree().move(tip_);
    });
    const NodeId repeat =
        twin != siblings.end() ? *twin : add_analysed_move(fork, tree().move(tip_));
    const std::optional<NodeId> known = child_by_move(tree(), repeat, move);
    return known ? *known : add_analysed_move(repeat, move);
}

/// All the moves of one command are one step to undo.
NodeId LiveGame::add_analysed_move(NodeId from, Move move) {
    if (!std::exchange(has_remembered_, true)) {
        history_.remember(edit_state());
    }
    return record_.tree.add(from, move);
}

void LiveGame::restore(EditState state) {
    // These are no edits.
    state.record.bottom = record_.bottom;
    state.record.assisted = record_.assisted;
    record_ = std::move(state.record);
    cursor_ = state.cursor;
    is_main_line_open_ = state.is_main_line_open;
    announce_edit(true);
}

void LiveGame::announce_edit(bool is_new_position) {
    tip_ = tree().line_end();
    // A game that has lost its result may be played on, with all that was seen here.
    record_.assisted = record_.assisted || !record_.game_end;
    tell(GameEvent::Kind::Changed);
    if (is_new_position) {
        events_.push_back({GameEvent::Kind::Browsed, cursor_});
    }
}

}  // namespace ferz
