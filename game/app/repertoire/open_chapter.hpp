#pragma once

#include <string>
#include <vector>

#include "app/repertoire/repertoire_shelf.hpp"

namespace ferz {

/// The page of one chapter of the repertoire.
class OpenChapter : public Screen {
public:
    OpenChapter(const Services& services, RepertoireStore& store, RepertoireShelf& shelf)
        : services_(services), store_(store), shelf_(shelf) {}

    void open(const SharedChapter& chapter);

    const Chapter& chapter() const { return *chapter_; }
    /// The page edits this. It is stored when the page is left.
    std::string name;
    /// What the author says before the first move.
    std::string introduction() const;

    /// A line of the chapter, from where it parts with those before it.
    struct Branch {
        std::string moves;
        /// The first that the author wrote there.
        std::string comment;
    };

    std::size_t line_count() const { return line_ends_.size(); }
    Branch branch(std::size_t line) const;
    void drill_line(std::size_t line);

    /// Hands the chapter to the other colour.
    void change_side();
    bool is_paused() const { return store_.value().is_paused(*chapter_); }
    void pause(bool pauses);
    void drill();
    void open_on_board();
    void remove();

    void on_enter() override;
    void on_update() override;
    void store_work() override;
    std::optional<BoardScene> scene() const override;

private:
    void hold(SharedChapter chapter);
    void replace_with(Chapter changed);

    const Services& services_;
    RepertoireStore& store_;
    RepertoireShelf& shelf_;
    SharedChapter chapter_;
    /// The player's last move in each line.
    std::vector<NodeId> line_ends_;
};

}  // namespace ferz
