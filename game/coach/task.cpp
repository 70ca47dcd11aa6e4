#include "coach/task.hpp"

#include "analysis/line.hpp"

namespace ferz {

Task task_of(const Problem& problem) {
    Task task;
    const bool mates = Line(problem.position, problem.solution).attacker_mates();
    task.goal = mates && !problem.mistake ? TaskGoal::Mate : TaskGoal::Find;
    task.opening = GameTree(problem.position);
    for (const Move move : problem.solution) {
        task.moves.push_back({attempt_of(move, problem.position.variant())});
    }
    task.length = static_cast<int>(problem.solution.size() + 1) / 2;
    task.lead_in = problem.lead_in;
    task.mistake = problem.mistake;
    return task;
}

Task variation_of(Task task, std::uint64_t number) {
    if (!task.varies) {
        return task;
    }
    const bool mirrors = (number & 1U) != 0;
    const bool swaps_colours = (number & 2U) != 0;
    const Position start = task.start();
    Setup setup;
    setup.side_to_move = swaps_colours ? ~start.side_to_move() : start.side_to_move();
    for (const Square square : Squares(start.occupied())) {
        const Piece piece = start.piece_on(square);
        const Square image = make_square(mirrors ? 7 - file_of(square) : file_of(square),
                                         swaps_colours ? 7 - rank_of(square) : rank_of(square));
        setup.placement[image] =
            swaps_colours ? make_piece(~color_of(piece), type_of(piece)) : piece;
    }
    task.opening = GameTree(Position::from_setup(setup).value());
    return task;
}

}  // namespace ferz
