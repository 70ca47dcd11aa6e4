#include <set>

#include "coach/blunder_watch.hpp"
#include "coach/puzzles.hpp"
#include "coach/review_job.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "task_table.hpp"
#include "text/coach_words.hpp"

namespace ferz {
namespace {

void rest() {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

void play_through(const Puzzle& puzzle) {
    test::TaskTable table(task_of(puzzle.problem));
    for (std::size_t ply = 0; ply < puzzle.problem.solution.size(); ply += 2) {
        REQUIRE(table.runner.state() == TaskRunner::State::Asking);
        table.play(attempt_of(puzzle.problem.solution[ply]));
    }
    CHECK(table.runner.state() == TaskRunner::State::Solved);
    CHECK(table.runner.is_flawless());
    CHECK(is_checkmate(table.runner.position()) == (puzzle.theme <= Theme::BackRank));
}

TEST_CASE("Every puzzle plays to its end through the rules, and is explained in both languages") {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    CHECK(puzzles.size() >= 300);
    std::set<Key> positions;
    int grade = 1;
    for (const Puzzle& puzzle : puzzles) {
        INFO(puzzle.id);
        CHECK(positions.insert(puzzle.problem.position.key()).second);
        CHECK(std::exchange(grade, puzzle.grade) <= puzzle.grade);
        play_through(puzzle);
        const Line line(puzzle.problem.position, puzzle.problem.solution);
        const Tactic tactic = find_tactics(line).at(0);
        CHECK(theme_of(tactic.motif) == puzzle.theme);
        const Hint hint{line, HintIdea::Tactic, tactic};
        const Language english(LanguageId::English);
        const Language russian(LanguageId::Russian);
        CHECK(idea_text(english, hint) != idea_text(russian, hint));
        CHECK((tactic.motif == Motif::Mate || CoachWords(english).describe(line, tactic) !=
                                                  CoachWords(russian).describe(line, tactic)));
    }
    CHECK(grade == puzzle_grades);
}

TEST_CASE("A puzzle with an illegal move is refused by its line number") {
    const std::string start = "1\tmate\t6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1\t";
    CHECK(read_puzzles(start + "a7a6 b1b8\n").value().size() == 1);
    CHECK(read_puzzles(start + "a7a6 b1b8\n" + start + "a7a6 b1c8\n").error() == 2);
}

struct CoachedGame {
    LiveGame game{fresh_game(test::after(Position::start(), "e2e4 e7e5 g1f3"),
                             {Player{.seat = Seat::Ferz}, Player{}}, 1)};
    BlunderWatch watch;

    void send(const Command& command) {
        for (const GameEvent& event : game.apply(command, {})) {
            watch.on_event(event, game);
        }
    }

    void wait_for_coach() {
        while (watch.is_judging()) {
            rest();
            watch.update();
        }
    }
};

TEST_CASE_METHOD(CoachedGame,
                 "The coach holds the computer over a blunder until it is taken back") {
    send(command::Play{{D8, G5}});
    CHECK(watch.holds_computer());
    wait_for_coach();
    CHECK(watch.blunder());
    send(command::TakeBack{});
    CHECK_FALSE(watch.holds_computer());
}

TEST_CASE_METHOD(CoachedGame, "The coach never blames a move that is no longer on the board") {
    send(command::Play{{D8, G5}});
    send(command::TakeBack{});
    send(command::Play{{B8, C6}});
    wait_for_coach();
    CHECK_FALSE(watch.holds_computer());
}

TEST_CASE_METHOD(CoachedGame, "Resigning withdraws the coach's offer") {
    send(command::Play{{D8, G5}});
    wait_for_coach();
    send(command::Resign{Black});
    CHECK_FALSE(watch.blunder());
}

TEST_CASE_METHOD(CoachedGame, "A review that is cancelled gives nothing, and the next one works") {
    send(command::Play{{D8, G5}});
    ReviewJob job;
    job.start(review_of(game.tree(), {800, 800}, CoachWords(Language()), job));
    job.cancel();
    CHECK_FALSE(job.is_pending());
    job.start(review_of(game.tree(), {800, 800}, CoachWords(Language()), job));
    std::optional<GameReview> review;
    while (job.is_pending()) {
        review = job.take().value_or(ReviewFindings{}).review;
        rest();
    }
    CHECK(job.progress() == 1);
    CHECK(review->moves.at(0).verdict == Verdict::Blunder);
}

}  // namespace
}  // namespace ferz
