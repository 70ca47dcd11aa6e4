#include <set>

#include "coach/task_scene.hpp"
#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/executor.hpp"
#include "task_table.hpp"

namespace ferz {
namespace {

using test::TaskTable;
using TaskState = TaskRunner::State;
using Said = TaskFeedback::Kind;

Task puzzle_task(std::string_view fen, std::initializer_list<std::string_view> solution,
                 Move mistake = {}) {
    Problem problem{test::position(fen), {}, {}, mistake};
    Position position = problem.position;
    for (const std::string_view uci : solution) {
        position.play(problem.solution.emplace_back(test::move(position, uci)));
    }
    return task_of(problem);
}

Task drill_task(TaskGoal goal, std::string_view fen, int length = 1) {
    Task task;
    task.goal = goal;
    task.opening = GameTree(test::position(fen));
    task.length = length;
    return task;
}

Task fork_task() {
    return puzzle_task("r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1", {"d5c7", "e8d7", "c7a8"});
}

std::vector<Move> moves_heard(TaskRunner& runner) {
    std::vector<Move> moves;
    for (const TaskEvent& event : runner.take_events()) {
        if (event.kind == TaskEvent::Kind::Moved) {
            moves.push_back(event.move);
        }
    }
    return moves;
}

TEST_CASE("The reply to a right move waits until the move has been seen") {
    TaskTable table(fork_task());
    table.runner.play({D5, C7}, table.now);
    table.runner.update(table.now + Millis{100});
    CHECK(table.runner.state() == TaskState::Replying);
    CHECK(scene_of(table.runner).handling == Handling::Locked);
    table.settle();
    CHECK(moves_heard(table.runner) == std::vector<Move>{{D5, C7}, {E8, D7}});
    CHECK(table.play("c7a8") == TaskState::Solved);
    CHECK(table.runner.take_events().back().kind == TaskEvent::Kind::Solved);
    CHECK(table.runner.is_flawless());
}

TEST_CASE("A wrong try is answered on the board by what it loses, and then taken back") {
    TaskTable table(puzzle_task("6k1/5ppp/2p5/3n4/b7/8/5PPP/3Q2K1 w - - 0 1", {"d1a4"}));
    const Position start = table.runner.position();
    CHECK(table.play("d1d5") == TaskState::Asking);
    CHECK(moves_heard(table.runner) == std::vector<Move>{{D1, D5}, {C6, D5}});
    CHECK(table.runner.position() == start);
    CHECK_THAT(table.words(), ContainsSubstring("queen") && !ContainsSubstring("a4"));
    CHECK_FALSE(table.runner.is_flawless());

    table.runner.show_again(table.now);
    CHECK(scene_of(table.runner).marks == std::vector{arrow_mark(C6, D5, MarkColor::Red)});
    table.runner.click(A1);
    CHECK(table.runner.position() == start);
    CHECK(table.play("d1a4") == TaskState::Solved);
}

TEST_CASE("A try that loses nothing is shown the answer that ends the chance") {
    TaskTable table(fork_task());
    CHECK(table.play("g1f2") == TaskState::Asking);
    CHECK_FALSE(table.runner.feedback()->answer.empty());
    CHECK_THAT(table.words(), !ContainsSubstring("c7"));
}

TEST_CASE("A mistake tried again") {
    // A knight or a rook can take the queen. In the game the king moved.
    TaskTable table(puzzle_task("6k1/5ppp/8/3q4/8/2N5/5PPP/3R2K1 w - - 0 1", {"d1d5"}, {G1, H1}));
    SECTION("accepts another move that is as good") {
        CHECK(table.play("c3d5") == TaskState::Solved);
        CHECK(table.runner.found_another_way());
        CHECK(table.runner.is_flawless());
    }
    SECTION("refuses the move of the game, without naming the answer") {
        CHECK(table.play("g1h1") == TaskState::Asking);
        CHECK_THAT(table.words(), !ContainsSubstring("xd5"));
    }
    SECTION("shows the piece before the move, and is then not counted as known") {
        table.runner.ask_for_hint();
        CHECK(scene_of(table.runner).marks.back().shape == Mark::Shape::Circle);
        table.runner.ask_for_hint();
        CHECK(scene_of(table.runner).marks.back() == arrow_mark(D1, D5, MarkColor::Green));
        CHECK(table.play("d1d5") == TaskState::Solved);
        CHECK_FALSE(table.runner.is_flawless());
    }
}

TEST_CASE("A wrong try at a mate is told why it is not mate") {
    const auto [fen, move, words] = GENERATE(table<std::string, std::string, std::string>({
        {"4k3/R7/8/8/8/8/8/1R4K1 w - - 0 1", "b1e1", "not mate. The king goes to"},
        {"6k1/2b2ppp/8/8/8/8/8/3RR1K1 w - - 0 1", "d1d8", "not mate. The bishop takes your rook."},
        {"6k1/5ppp/3b4/8/8/8/8/Q3R1K1 w - - 0 1", "e1e8", "The bishop blocks the check."},
        {"4k3/R7/8/8/8/8/8/1R4K1 w - - 0 1", "b1b2", "so it cannot be mate"},
        {"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "g1g6", "stalemate"},
    }));
    TaskTable table(drill_task(TaskGoal::Mate, fen));
    CHECK(table.play(move) == TaskState::Asking);
    CHECK_THAT(table.words(), ContainsSubstring(words));
}

TEST_CASE("A mate in two") {
    TaskTable table(puzzle_task("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", {"a2a7", "h8g8", "b1b8"}));
    SECTION("may be given in another way") {
        CHECK(table.play("b1b7") == TaskState::Asking);
        table.follow_hint();
        CHECK(is_checkmate(table.runner.position()));
        CHECK(table.runner.state() == TaskState::Solved);
    }
    SECTION("may not take longer") {
        table.play("b1b8");
        CHECK_THAT(table.words(), EndsWith("First take its way out from it."));
    }
}

TEST_CASE("An ending tells at once when its result has slipped") {
    SECTION("from a win") {
        TaskTable table(drill_task(TaskGoal::Win, "4k3/8/8/4K3/4P3/8/8/8 w - - 0 1"));
        table.play("e5d4");
        CHECK(table.runner.feedback()->kind == Said::WinSlipped);
        table.play("e5e6");
        CHECK(table.runner.spot().plies == 2);
    }
    SECTION("with bishop and knight, by a mate that would come after the fifty moves") {
        TaskTable table(drill_task(TaskGoal::Win, "1k6/3B4/1K6/2N5/8/8/8/8 w - - 97 60"));
        table.play("c5e4");
        CHECK(table.runner.feedback()->kind == Said::FiftyMoves);
    }
    SECTION("with a rook against a bishop, many moves before the bishop is lost") {
        TaskTable table(drill_task(TaskGoal::Hold, "8/8/8/3B4/8/4k3/7r/4K3 w - - 0 1", 10));
        table.play("e1d1");
        CHECK(table.runner.feedback()->kind == Said::DrawSlipped);
        CHECK_FALSE(table.runner.feedback()->starts_again);
    }
    SECTION("from a draw") {
        TaskTable table(drill_task(TaskGoal::Hold, "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1", 10));
        table.play("e7d8");
        CHECK(table.runner.feedback()->kind == Said::DrawSlipped);
        for (int move = 0; move < 10 && table.runner.state() != TaskState::Solved; ++move) {
            table.follow_hint();
        }
        CHECK(table.runner.state() == TaskState::Solved);
    }
}

TEST_CASE("An ending comes on either wing and for either colour") {
    Task task = drill_task(TaskGoal::Win, "4k3/8/8/4K3/4P3/8/8/8 w - - 0 1");
    task.varies = true;
    TaskRunner runner(test::executor(), task);
    std::set<Key> starts;
    for (std::uint64_t run = 0; run < task_variations; ++run) {
        starts.insert(runner.position().key());
        CHECK(runner.position().pieces(runner.player(), Pawn) != 0);
        runner.restart();
    }
    CHECK(starts.size() == task_variations);
}

TEST_CASE("Starting again drops the engine's word on the last try") {
    TaskTable table(fork_task());
    table.runner.play({G1, F2}, table.now);
    CHECK(table.runner.state() == TaskState::Judging);
    table.runner.restart();
    table.settle();
    CHECK(table.runner.state() == TaskState::Asking);
    CHECK_FALSE(table.runner.feedback());
}

TEST_CASE("An opening is drilled against several replies, the commonest most often") {
    Task task;
    task.goal = TaskGoal::Opening;
    task.length = 2;
    task.repertoire[Position::start().key()] = {E2, E4};
    std::multiset<Square> replies;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        TaskTable table(task, {.seed = seed});
        table.play("e2e4");
        replies.insert(table.runner.last_move().to());
    }
    CHECK(replies.count(E5) >= 10);
    CHECK(replies.count(E5) < 30);

    TaskTable table(task);
    table.play("g2g4");
    CHECK_FALSE(table.runner.has_moved());
    table.play("d2d4");
    CHECK(table.runner.feedback()->kind == Said::AsGoodAsRepertoire);
}

TEST_CASE("A king that castles where it stands in Chess960 has its arrow point at the rook") {
    const Position position = parse_fen("4k3/8/8/8/8/8/8/6KR w H - 0 1", Variant::Chess960).value();
    const Move castling = parse_uci_move(position, "g1h1").value();
    const test::TaskTable table(task_of({position, {Move(H1, H7)}, Move{}, castling}));
    const Mark arrow = scene_of(table.runner).marks.at(0);
    CHECK(std::pair(arrow.from, arrow.to) == std::pair(G1, H1));
}

}  // namespace
}  // namespace ferz
