#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "notation/annotations.hpp"
#include "play/game_record.hpp"

/// What a player can write into a game. After any edit the game is written as PGN and read back
/// the same.
namespace ferz {

namespace edit {

/// The player's own words. The coach's note and commands such as [%eval] stay.
struct SetComment {
    NodeId node;
    std::string words;
    /// The words that introduce the move, and not those after it.
    bool is_before = false;
};
/// Gives a move a mark in place of any other of its kind, or takes it off if it has it.
struct ToggleNag {
    NodeId node;
    int nag;
};
/// The same for an arrow or a circle.
struct ToggleDrawing {
    NodeId node;
    CommentMark mark;
};
/// The variation that holds this move changes places with the line that it branches from.
struct PromoteVariation {
    NodeId node;
};
struct DeleteFrom {
    NodeId node;
};
/// An empty text stands for what is unknown. A computer keeps its name.
struct SetDetails {
    std::array<std::string, 2> names;
    std::string event;
    /// As PGN has it: "2026.03.??".
    std::string date;
    std::optional<GameEnd> game_end;
};

}  // namespace edit

using GameEdit = std::variant<edit::SetComment, edit::ToggleNag, edit::ToggleDrawing,
                              edit::PromoteVariation, edit::DeleteFrom, edit::SetDetails>;

/// False if it changes nothing. Its node must be in the game.
bool apply_edit(GameRecord& game, const GameEdit& change);

/// The comment without the coach's note.
std::string own_part(std::string_view comment);

/// What `edit::SetComment` would replace.
std::string own_words(std::string_view comment);

edit::SetDetails details_of(const GameRecord& game);

/// The first move of the innermost variation that holds `node`; nothing on the main line.
std::optional<NodeId> variation_start(const GameTree& tree, NodeId node);

}  // namespace ferz
