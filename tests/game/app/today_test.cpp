#include <map>
#include <set>

#include "desk.hpp"
#include "notation/uci_move.hpp"
#include "puzzles/puzzle_table.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

/// Follows the day's plan on the real board, and finds most solutions.
struct Follower {
    explicit Follower(int rating) { desk.app.play.rater.start_from(rating); }

    /// Two reviewed games of the library, in each of which a pin costs the player a bishop.
    void lose_to_pins() {
        for (const char* day : {"01", "02"}) {
            folder.write(
                fmt::format("games/{}.pgn", day),
                fmt::format(
                    "[White \"olga\"]\n[Black \"Rival {0}\"]\n[Date \"2026.05.{0}\"]\n\n"
                    "1. e4 {{[%eval -3] [%coach 2] [%fault 25 allows-pin pin] [%coach end]}} 0-1\n",
                    day));
        }
        desk.app.games.importer.set_name("olga", true);
        desk.app.navigator.show(Tab::Learn);
        desk.wait_until([&] { return !desk.app.learn.diagnosis.weaknesses().empty(); });
    }

    void play_out(TaskBoard& board) {
        while (!board.is_solved()) {
            const Move move = board.runner().spot().scripted();
            REQUIRE(move);
            desk.app.act_on({.attempt = attempt_of(move)});
            desk.sleep(Millis(board.is_solved() ? 10 : 600));
        }
    }

    void solve_puzzles() {
        PuzzleSession& puzzles = desk.app.learn.puzzles;
        while (desk.app.navigator.shows(desk.app.learn.puzzles)) {
            if (!puzzles.has_come_back()) {
                fresh_puzzles.push_back(&puzzles.puzzle());
            }
            if (dice.chance(1 / (1 + std::pow(10, (puzzles.puzzle().rating - 1100) / 400.0)))) {
                play_out(puzzles);
            }
            puzzles.advance();
        }
    }

    /// A game whose review shows a bishop lost to a pin, in a position of its own each day.
    void play_and_review() {
        Application& app = desk.app;
        Position position =
            test::position("4k3/8/8/8/8/8/8/4KB2 w - - 0 " + std::to_string(++games));
        Judgement fault = compare_lines(position, {-400, {{F1, C4}}}, {0, {{F1, E2}}});
        fault.causes = {{.tactic = {.motif = Motif::PinnedTarget}}};
        app.learn.mistakes.remember({{fault}}, White, {});
        app.play.new_game_form.choices().terms.side = SideChoice::White;
        app.play.new_game_form.start();
        desk.play("e2e4");
        app.game.send(command::Resign{White});
        app.game.open_board(GameTree(), White);
    }

    void follow_a_day() {
        Application& app = desk.app;
        for (int steps = 0; const PlanStep* step = (plan = app.learn.today.plan()).next();
             ++steps) {
            REQUIRE(steps < 12);
            ++chores[step->chore];
            app.navigator.show(Tab::Learn);
            app.learn.today.begin(step->chore);
            if (step->chore == Chore::Mistakes) {
                for (; app.navigator.shows(app.learn.exercises); app.learn.exercises.advance()) {
                    play_out(app.learn.exercises);
                }
            } else if (step->chore == Chore::Lesson) {
                // The lessons' own tests play their tasks.
                REQUIRE(app.navigator.shows(app.learn.lesson));
                lessons.push_back(app.learn.lesson.lesson().id);
                app.learn.school.progress().record(*plan.lesson, plan.lesson->tasks.size());
                days.note(Chore::Lesson, static_cast<int>(plan.lesson->tasks.size()),
                          desk.now.wall);
                desk.sleep(std::chrono::seconds(4));
            } else if (step->chore == Chore::Puzzles) {
                solve_puzzles();
            } else {
                play_and_review();
            }
        }
        desk.sleep(std::chrono::days(1));
    }

    test::ScratchFolder folder;
    test::Desk desk{folder};
    DayBook days{folder.path()};
    Dice dice{7};
    DayPlan plan;
    int games = 0;
    std::map<Chore, int> chores;
    std::vector<std::string> lessons;
    std::vector<const Puzzle*> fresh_puzzles;
};

TEST_CASE("A learner who follows Today for 180 days never runs out, and is given their weakness",
          "[long]") {
    constexpr int half_a_year = 180;
    Follower learner(700);
    learner.lose_to_pins();
    for (int day = 0; day < half_a_year; ++day) {
        learner.follow_a_day();
    }
    CHECK(learner.chores[Chore::Lesson] >= half_a_year);
    CHECK(learner.chores[Chore::Puzzles] == half_a_year);
    CHECK(learner.chores[Chore::Game] == half_a_year);
    CHECK(learner.chores[Chore::Mistakes] == half_a_year - 1);
    CHECK(learner.desk.app.learn.school.first_unfinished() == nullptr);
    // The lesson on pins comes right after the rules and the reading of moves.
    CHECK(learner.lessons.at(20) == "pin");

    const std::vector<const Puzzle*>& met = learner.fresh_puzzles;
    const auto pins = std::ranges::count_if(
        met, [](const Puzzle* puzzle) { return puzzle->themes.has(PuzzleTheme::Pin); });
    // A third are on any theme, and a missed one takes the place of a new one.
    CHECK(pins > std::ssize(met) / 2);
    CHECK(std::set(met.begin(), met.end()).size() > met.size() * 3 / 4);
}

TEST_CASE("A newcomer is given only lessons until the rules are known, and a player skips them") {
    Follower newcomer(300);
    newcomer.follow_a_day();
    CHECK(newcomer.lessons.front() == "board");
    CHECK(newcomer.chores.size() == 1);

    Follower player(1700);
    CHECK(player.desk.app.learn.today.plan().lesson->section == LessonSection::Tactics);
    CHECK(player.desk.app.learn.today.plan().opponent.id == "fox");
}

TEST_CASE("A hint counts as a miss at once, also on a full disk") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    desk.app.learn.puzzles.open(PuzzleTheme::Fork);
    const double before = desk.app.learn.puzzles.rating().rating;
    desk.is_disk_full = true;
    desk.app.learn.puzzles.ask_for_hint();
    desk.wait(Millis(10));
    desk.app.navigator.back();
    desk.is_disk_full = false;
    desk.wait(std::chrono::seconds(5));
    const PuzzleFile stored(folder.path());
    REQUIRE(stored.value().tries().size() == 1);
    CHECK(stored.value().rating().rating < before);
}

TEST_CASE(
    "Three minutes of puzzles count those solved at the first try, and leave the rating alone") {
    Follower player(1200);
    PuzzleSession& puzzles = player.desk.app.learn.puzzles;
    puzzles.open_sprint();
    for (int number = 0; number < 3; ++number) {
        player.play_out(puzzles);
        player.desk.wait(Millis(500));
    }
    puzzles.advance();
    player.desk.wait(PuzzleSession::sprint_time);
    CHECK(puzzles.sprint()->is_over);
    CHECK(puzzles.sprint()->has_set_record);
    const PuzzleFile stored(player.folder.path());
    CHECK(stored.value().best_sprint() == 3);
    CHECK(stored.value().tries().size() == 4);
    CHECK(stored.value().history().size() == 1);
}

}  // namespace

}  // namespace ferz
