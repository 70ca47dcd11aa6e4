#include "app/repertoire/open_chapter.hpp"

#include <algorithm>

#include "notation/annotations.hpp"
#include "notation/code_points.hpp"

namespace ferz {

void OpenChapter::open(const SharedChapter& chapter) {
    chapter_ = chapter;
    name = shelf_.title_of(*chapter);
    services_.navigator.show(*this);
}

std::string OpenChapter::introduction() const {
    return comment_words(chapter_->tree().annotation(GameTree::root).comment);
}

void OpenChapter::pause(bool pauses) {
    store_.edit([chapter = chapter_, pauses](Repertoire& repertoire) {
        repertoire.pause(*chapter, pauses);
    });
}

void OpenChapter::drill() {
    shelf_.drill(chapter_.get());
}

void OpenChapter::open_on_board() {
    shelf_.open_on_board(chapter_->tree());
}

void OpenChapter::remove() {
    services_.navigator.leave(*this);
    shelf_.remove(
        [chapter = chapter_](Repertoire& repertoire) { repertoire.replace(*chapter, nullptr); },
        services_.language().tr("The chapter has been deleted."));
}

void OpenChapter::on_update() {
    // The file may have been read again, or another window may have changed the chapter.
    const std::vector<SharedChapter>& chapters = store_.value().chapters();
    if (std::ranges::count(chapters, chapter_) == 0) {
        const auto same = std::ranges::find(chapters, chapter_->pgn(), &Chapter::pgn);
        if (same == chapters.end()) {
            services_.navigator.leave(*this);
        } else {
            chapter_ = *same;
        }
    }
}

std::optional<BoardScene> OpenChapter::scene() const {
    if (!chapter_) {
        return std::nullopt;
    }
    // Where its lines part.
    const GameTree& tree = chapter_->tree();
    NodeId node = GameTree::root;
    while (tree.children(node).size() == 1) {
        node = tree.children(node).front();
    }
    return scene_of(tree.position(node), Handling::Locked, chapter_->side(), tree.move(node));
}

void OpenChapter::store_name() {
    const std::string typed = single_spaced(name);
    if (!typed.empty() && typed != shelf_.title_of(*chapter_)) {
        const auto renamed = std::make_shared<const Chapter>(chapter_->named(typed));
        store_.edit([old = std::exchange(chapter_, renamed), renamed](Repertoire& repertoire) {
            repertoire.replace(*old, renamed);
        });
    }
}

}  // namespace ferz
