#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/play/current_game.hpp"

namespace ferz {

/// Writing in the game on the analysis board, always at the move on show.
class MoveNotes {
public:
    MoveNotes(const Services& services, CurrentGame& game) : services_(services), game_(game) {}

    /// Not in the middle of a game. A finished one goes to the analysis board for it.
    bool can_open() const { return !game_.live().is_on(); }
    bool is_open() const { return is_open_ && game_.live().mode() == GameMode::Analysis; }
    void open();
    void open_at(NodeId node);
    /// With the caret in the comment.
    void open_to_type();
    void close();

    /// "12...Nf6", or words for the position before the first move.
    std::string subject() const;
    bool is_at_move() const { return game_.live().cursor() != GameTree::root; }

    /// The page edits this, and then calls `note_typing`.
    std::vector<std::string> paragraphs{""};
    /// The same for the words that introduce the move: of a variation, or wherever a file has them.
    std::optional<std::string> introduction;
    void note_typing();
    void add_paragraph();
    /// Whether this paragraph is to get the caret, once.
    bool take_caret(std::size_t paragraph);
    /// What is typed goes into the game soon by itself, and at once with this.
    void save_comment();

    bool has_mark(int nag) const;
    void toggle_mark(int nag);
    void draw(const Mark& mark);
    void promote();
    void delete_from_here();
    void copy_line();
    void undo();
    void redo();

    /// Whether another move was played or tried in place of the one on show.
    bool has_alternatives() const;
    void show_alternative(int step);

    void on_event(const GameEvent& event);
    void update();

private:
    void amend(GameEdit edit);
    void load_comment();
    void save_words(const std::string& words, bool is_before);

    const Services& services_;
    CurrentGame& game_;
    bool is_open_ = false;
    /// The move that `paragraphs` belong to.
    NodeId node_ = GameTree::root;
    std::optional<Instant> save_at_;
    /// The last edit saved these paragraphs, so the next save is the same step to undo.
    bool is_same_typing_ = false;
    bool is_saving_ = false;
    std::optional<std::size_t> caret_for_;
};

}  // namespace ferz
