#include "app/learn/puzzle_shelf.hpp"

#include <algorithm>

namespace ferz {

PuzzleShelf::Group PuzzleShelf::group_of(const std::function<bool(const Puzzle&)>& belongs) {
    if (puzzles_.empty()) {
        puzzles_ = shipped_puzzles();
    }
    Group group;
    for (const Puzzle& puzzle : puzzles_) {
        if (belongs(puzzle)) {
            group.push_back(&puzzle);
        }
    }
    return group;
}

std::size_t PuzzleShelf::solved_in(const Group& group) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(group, [this](const Puzzle* puzzle) { return is_solved(puzzle); }));
}

void PuzzleShelf::solve(Group group) {
    // The solved ones go first, so that the count on the page is the player's progress.
    std::stable_partition(group.begin(), group.end(),
                          [this](const Puzzle* puzzle) { return is_solved(puzzle); });
    ExerciseSet set{.title = mark_tr("Puzzles")};
    for (const Puzzle* puzzle : group) {
        set.problems.push_back(puzzle->problem);
    }
    set.on_solved = [this, group](std::size_t index, bool /*flawless*/) {
        store_.edit(
            [id = group[index]->id](PracticeBook& book) { book.solved_puzzles.insert(id); });
    };
    exercises_.open(std::move(set), solved_in(group) % group.size());
}

bool PuzzleShelf::is_solved(const Puzzle* puzzle) const {
    return store_.book().solved_puzzles.contains(puzzle->id);
}

}  // namespace ferz
