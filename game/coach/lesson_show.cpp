#include "coach/lesson_show.hpp"

namespace ferz {

BoardScene scene_of(const LessonShow& show, std::size_t played) {
    BoardScene scene =
        scene_of(show.positions.at(played), Handling::Locked, show.positions.front().side_to_move(),
                 played == 0 ? Move{} : show.moves[played - 1]);
    if (played < show.moves.size()) {
        scene.marks.push_back(move_arrow(show.moves[played], MarkColor::Blue));
        return scene;
    }
    for (const MoveAttempt mark : show.marks) {
        scene.marks.push_back({mark.from == mark.to ? Mark::Shape::Circle : Mark::Shape::Arrow,
                               mark.from, mark.to, MarkColor::Green});
    }
    return scene;
}

}  // namespace ferz
