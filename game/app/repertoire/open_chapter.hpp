#pragma once

#include <string>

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

    bool is_paused() const { return store_.value().is_paused(*chapter_); }
    void pause(bool pauses);
    void drill();
    void open_on_board();
    void remove();

    void on_update() override;
    void on_leave() override { store_name(); }
    std::optional<BoardScene> scene() const override;

private:
    void store_name();

    const Services& services_;
    RepertoireStore& store_;
    RepertoireShelf& shelf_;
    SharedChapter chapter_;
};

}  // namespace ferz
