#include "app/repertoire/open_chapter.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "notation/annotations.hpp"
#include "notation/code_points.hpp"
#include "rules/tree_walks.hpp"

namespace ferz {

void OpenChapter::open(const SharedChapter& chapter) {
    hold(chapter);
    name = shelf_.title_of(*chapter);
    services_.navigator.show(*this);
}

std::string OpenChapter::introduction() const {
    return comment_words(chapter_->tree().annotation(GameTree::root).comment);
}

OpenChapter::Branch OpenChapter::branch(std::size_t line) const {
    const GameTree& tree = chapter_->tree();
    const std::vector<NodeId> path = tree.path_to(line_ends_.at(line));
    const std::vector<NodeId> earlier =
        line == 0 ? std::vector<NodeId>() : tree.path_to(line_ends_[line - 1]);
    const std::vector<NodeId> own(std::ranges::mismatch(path, earlier).in1, path.end());
    RepertoireLine moves{chapter_->side(), tree.position(tree.parent(own.at(0)))};
    moves.moves.reserve(own.size());
    std::string comment;
    for (const NodeId node : own) {
        moves.moves.push_back(tree.move(node));
        if (comment.empty()) {
            comment = single_spaced(comment_words(tree.annotation(node).comment));
        }
    }
    return {shelf_.moves_of(moves), comment};
}

void OpenChapter::drill_line(std::size_t line) {
    shelf_.drill(RepertoireLine::up_to(chapter_->tree(), line_ends_.at(line), chapter_->side()));
}

void OpenChapter::change_side() {
    shelf_.side = ~chapter_->side();
    replace_with({shelf_.side, chapter_->game()});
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

void OpenChapter::on_enter() {
    // On the board, lines may have been added to it or cut from it.
    const std::vector<SharedChapter>& chapters = store_.value().chapters();
    const auto changed = std::ranges::find_if(chapters, [this](const SharedChapter& known) {
        return known->name() == chapter_->name() && known->is_home_of(*chapter_);
    });
    if (std::ranges::count(chapters, chapter_) == 0 && changed != chapters.end()) {
        hold(*changed);
        name = shelf_.title_of(*chapter_);
    }
}

void OpenChapter::on_update() {
    // The file may have been read again, or another window may have changed the chapter.
    const std::vector<SharedChapter>& chapters = store_.value().chapters();
    if (std::ranges::count(chapters, chapter_) == 0) {
        const auto same = std::ranges::find(chapters, chapter_->pgn(), &Chapter::pgn);
        if (same == chapters.end()) {
            services_.navigator.leave(*this);
        } else {
            hold(*same);
        }
    }
}

std::optional<BoardScene> OpenChapter::scene() const {
    if (!chapter_) {
        return std::nullopt;
    }
    const GameTree& tree = chapter_->tree();
    const NodeId node = first_fork(tree);
    return scene_of(tree.position(node), Handling::Locked, chapter_->side(), tree.move(node));
}

void OpenChapter::hold(SharedChapter chapter) {
    chapter_ = std::move(chapter);
    const GameTree& tree = chapter_->tree();
    std::set<NodeId> followed_up;
    line_ends_.clear();
    for (const ChapterStep& step : chapter_->prepared()) {
        if (step.is_own) {
            line_ends_.push_back(step.node);
            followed_up.insert(tree.parent(tree.parent(step.node)));
        }
    }
    std::erase_if(line_ends_, [&](NodeId node) { return followed_up.contains(node); });
}

void OpenChapter::replace_with(Chapter changed) {
    const SharedChapter old = chapter_;
    hold(std::make_shared<const Chapter>(std::move(changed)));
    store_.edit([old, next = chapter_](Repertoire& repertoire) { repertoire.replace(*old, next); });
}

void OpenChapter::store_work() {
    const std::string typed = single_spaced(name);
    if (!typed.empty() && typed != shelf_.title_of(*chapter_)) {
        replace_with(chapter_->named(typed));
    }
}

}  // namespace ferz
