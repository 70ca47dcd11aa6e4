#include <map>
#include <set>

#include "app/play/play_buttons.hpp"
#include "coach/task_judge.hpp"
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

    void take_check() {
        LevelCheck& check = desk.app.learn.level_check;
        for (; desk.app.navigator.shows(check); check.advance()) {
            while (passes(check.index()) && !check.is_solved()) {
                desk.app.act_on({.attempt = next_step_at_sight(check.runner().spot())});
                desk.wait_until([&] {
                    return check.is_solved() || check.runner().state() == TaskRunner::State::Asking;
                });
            }
        }
    }

    void play_small_game() {
        SmallGameSession& session = desk.app.learn.small_game;
        REQUIRE(desk.app.navigator.shows(session));
        small_games.insert(session.game().id);
        while (!session.stars()) {
            const std::size_t marks = session.scene()->marks.size();
            session.ask_for_hint();
            desk.wait_until([&] { return session.scene()->marks.size() > marks; });
            const Mark hint = session.scene()->marks.back();
            desk.app.act_on({.attempt = MoveAttempt{hint.from, hint.to}});
            desk.sleep(std::chrono::seconds(1));
            desk.wait_until([&] { return session.stars() || session.awaits_player(); });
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
            } else if (step->chore == Chore::SmallGame) {
                play_small_game();
            } else if (step->chore == Chore::Check) {
                take_check();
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
    std::set<std::string_view> small_games;
    /// Which positions of a check it solves.
    std::function<bool(std::size_t)> passes = [](std::size_t /*probe*/) { return false; };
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
    CHECK(learner.plan.ahead.empty());
    // The lesson on pins comes right after the rules and the reading of moves.
    CHECK(learner.lessons.at(20) == "pin");

    const std::vector<const Puzzle*>& met = learner.fresh_puzzles;
    const auto pins = std::ranges::count_if(
        met, [](const Puzzle* puzzle) { return puzzle->themes.has(PuzzleTheme::Pin); });
    // A third are on any theme, and a missed one takes the place of a new one.
    CHECK(pins > std::ssize(met) / 2);
    CHECK(std::set(met.begin(), met.end()).size() > met.size() * 3 / 4);
}

TEST_CASE("A newcomer plays something on each of the first seven days", "[long]") {
    Follower newcomer(300);
    for (int day = 1; day <= 7; ++day) {
        CAPTURE(day);
        newcomer.chores.clear();
        newcomer.follow_a_day();
        CHECK(newcomer.chores[Chore::Lesson] > 0);
        CHECK(newcomer.chores[Chore::SmallGame] + newcomer.chores[Chore::Game] > 0);
        CHECK((day > 3 || newcomer.chores[Chore::Game] == 0));
    }
    CHECK(newcomer.lessons.front() == "board");
    CHECK(newcomer.small_games.size() >= 4);
    CHECK(CalendarFile(newcomer.folder.path()).value().size() == 7);
}

TEST_CASE("A 1500 is never given a rules lesson, whatever the check shows", "[long]") {
    const bool does_well = GENERATE(false, true);
    Follower player(1500);
    player.passes = [=](std::size_t /*probe*/) { return does_well; };
    for (int day = 0; day < 10; ++day) {
        player.follow_a_day();
    }
    CHECK(player.chores[Chore::Check] == 1);
    CHECK(player.chores[Chore::SmallGame] == 0);
    CHECK(player.lessons.front() == (does_well ? "two-rooks" : "piece-values"));
    for (const std::string& id : player.lessons) {
        CHECK(player.desk.app.learn.school.find(id)->section >= LessonSection::Safety);
    }
}

TEST_CASE("A strong player who passes the check starts at tactics, against their equal") {
    Follower player(1700);
    player.passes = [](std::size_t /*probe*/) { return true; };
    Today& today = player.desk.app.learn.today;
    today.begin(today.plan().next()->chore);
    player.take_check();
    CHECK(today.plan().next()->chore == Chore::Lesson);
    CHECK(today.plan().lesson->id == "fork");
    CHECK(today.plan().opponent.id == "fox");
}

TEST_CASE("Someone who knows the moves but not en passant is taught that rule alone") {
    Follower player(700);
    player.passes = [](std::size_t probe) { return probe != 4; };
    Today& today = player.desk.app.learn.today;
    today.begin(Chore::Check);
    player.take_check();
    CHECK(today.plan().ahead.at(0)->id == "en-passant");
    CHECK(today.plan().ahead.at(1)->id == "letters");
    CHECK(player.desk.app.learn.school.finished_count() == 0);
}

TEST_CASE("A player of whom nothing is known starts at the board, and may ask for the check") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    Today& today = desk.app.learn.today;
    CHECK(today.plan().lesson->id == "board");
    REQUIRE(today.may_know_the_moves(today.plan()));
    today.claim_the_moves();
    CHECK(desk.app.navigator.shows(desk.app.learn.level_check));
}

TEST_CASE("Today's game has no clock, though the last game with a friend had one") {
    Follower player(700);
    player.desk.change([](Settings& settings) {
        settings.versus = Versus::Human;
        settings.time = TimeControl{std::chrono::minutes(3), std::chrono::seconds(2)};
    });
    player.desk.app.learn.today.begin(Chore::Game);
    player.desk.app.play.new_game_form.start();
    CHECK_FALSE(player.desk.game().record().is_timed());
}

TEST_CASE("A finished day is celebrated once, and a won round keeps its stars") {
    Follower newcomer(300);
    Application& app = newcomer.desk.app;
    newcomer.days.note(Chore::Lesson, 14, newcomer.desk.now.wall);
    app.navigator.show(Tab::Learn);
    newcomer.desk.wait(std::chrono::seconds(4));
    app.learn.today.begin(Chore::SmallGame);
    newcomer.desk.play("d1d4 d4g4 g4g7 g7b7");
    CHECK(LessonProgress(newcomer.folder.path()).attained().stars(all_small_games().front()) == 3);
    for (const bool is_first_look : {true, false}) {
        newcomer.desk.wait(std::chrono::seconds(4));
        app.navigator.show(Tab::Learn);
        newcomer.desk.wait(Millis(10));
        const auto frame = app.celebration.frame();
        CHECK((frame && frame->feat == Feat::Day) == is_first_look);
    }
}

TEST_CASE("A start offers Today only when no game is waiting") {
    const test::ScratchFolder folder;
    {
        test::Desk first(folder, {.versus = Versus::Human});
        first.app.play.welcome.dismiss();
        CHECK_FALSE(first.app.learn.today.invites());
        first.app.close();
    }
    {
        test::Desk second(folder);
        CHECK(second.app.learn.today.invites());
        second.play("e2e4 e7e5");
        second.app.close();
    }
    CHECK_FALSE(test::Desk(folder).app.learn.today.invites());
}

TEST_CASE("A newcomer's days follow the road, each as far as its small game") {
    Follower newcomer(300);
    CHECK(newcomer.desk.app.learn.today.plan().lessons_left == 4);
    for (const char* last : {"queen", "knight", "capturing"}) {
        newcomer.follow_a_day();
        CHECK(newcomer.lessons.back() == last);
    }
    CHECK(newcomer.small_games.size() == 3);
}

TEST_CASE("The next step of someone who is new to chess is Today, and not a new game") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    const bool is_new = GENERATE(true, false);
    is_new ? desk.app.play.welcome.answer_new_to_chess()
           : desk.app.play.welcome.answer_knows_the_moves();
    std::vector<ActionId> stressed;
    for (const std::vector<ActionButton>& row : play_buttons(desk.app)) {
        for (const ActionButton& button : row) {
            if (button.kind == ButtonKind::Primary) {
                stressed.push_back(button.id);
            }
        }
    }
    CHECK(stressed == std::vector{is_new ? ActionId::OpenToday : ActionId::NewGame});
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
