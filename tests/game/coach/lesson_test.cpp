#include <set>

#include "coach/lesson_text.hpp"
#include "notation/attempt.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using RunState = TaskRun::State;

const Course& shipped_course() {
    static const Course course = read_course();
    return course;
}

TaskRun run_of(std::string_view id, std::size_t task) {
    const auto& lessons = shipped_course().lessons;
    const auto lesson = std::find_if(lessons.begin(), lessons.end(),
                                     [id](const Lesson& each) { return each.id == id; });
    REQUIRE(lesson != lessons.end());
    return {lesson->tasks.at(task), make_lesson_engine()};
}

void follow_hints(TaskRun& run) {
    for (int step = 0; step < 50 && run.state() != RunState::Solved; ++step) {
        const MoveAttempt hint = run.hint();
        if (run.task().goal == TaskGoal::Click) {
            run.click(hint.to);
        } else {
            run.play(hint);
        }
        REQUIRE_FALSE(run.slip());
        run.go_on();
    }
}

bool is_written_in(const Language& language, const std::string& text) {
    const bool has_cyrillic = text.find('\xD0') != std::string::npos;
    return !text.empty() && has_cyrillic == (language.id() == LanguageId::Russian);
}

TEST_CASE("Every lesson file is read, and has an id of its own") {
    for (const LessonError& error : shipped_course().errors) {
        FAIL_CHECK(describe(error, Language()));
    }
    std::set<std::string> ids;
    for (const Lesson& lesson : shipped_course().lessons) {
        CHECK(ids.insert(lesson.id).second);
    }
    CHECK(ids.contains("en-passant"));
}

TEST_CASE("Every task can be played to its end by its hints, in every language",
          "[long-on-one-thread]") {
    const Language language(GENERATE(from_range(all_languages)));
    const LessonEngine engine = make_lesson_engine();
    for (const Lesson& lesson : shipped_course().lessons) {
        CAPTURE(lesson.id);
        CHECK(is_written_in(language, lesson.title.in(language)));
        CHECK(is_written_in(language, lesson.text.in(language)));
        for (const LessonTask& task : lesson.tasks) {
            INFO(task.prompt.in(language));
            CHECK(is_written_in(language, task.prompt.in(language)));
            TaskRun run(task, engine);
            follow_hints(run);
            CHECK(run.state() == RunState::Solved);
            CHECK(is_written_in(language, task.praise.in(language)));
            CHECK(is_written_in(language, feedback_text(language, run)) ==
                  (task.goal == TaskGoal::Refused));
        }
    }
}

TEST_CASE("No first move leaves a task stuck or unexplained") {
    const LessonEngine any_move = [](const Position& position, KeyHistory) {
        return legal_moves(position)[0];
    };
    for (const Lesson& lesson : shipped_course().lessons) {
        for (const LessonTask& task : lesson.tasks) {
            const TaskRun fresh(task, any_move);
            for (const Move move : legal_moves(fresh.position())) {
                CAPTURE(lesson.id, task.prompt.in(Language()), move.from(), move.to());
                TaskRun run = fresh;
                run.play({move.from(), move.to(), move.promotion()});
                run.go_on();
                if (run.slip()) {
                    CHECK(run.position() == fresh.position());
                    CHECK_FALSE(feedback_text(Language(), run).empty());
                }
                if (task.goal != TaskGoal::Win) {
                    follow_hints(run);
                    CHECK(run.state() == RunState::Solved);
                }
            }
        }
    }
}

TEST_CASE("A wrong try in a lesson is told what was wrong") {
    const auto [id, task, move, words] =
        GENERATE(table<std::string, std::size_t, std::string, std::string>({
            {"rook", 0, "c2d3", "A rook moves only along files and ranks."},
            {"rook", 0, "a1a2", "move only the rook"},
            {"promotion", 2, "e7e8q", "the task asks for another"},
            {"check", 0, "a1a2", "does not attack the king"},
            {"checkmate", 0, "a7a8", "check, but not mate"},
            {"draws", 1, "g1g6", "stalemate"},
            {"queen-mate", 1, "e7f7", "stalemate"},
            {"queen-mate", 2, "d1d5", "would take your piece on d5"},
        }));
    TaskRun run = run_of(id, task);
    run.play(parse_attempt(move));
    CHECK(run.state() != RunState::Solved);
    CHECK_THAT(feedback_text(Language(), run), ContainsSubstring(words));
}

TEST_CASE("The castling lesson knows on which move the king left home") {
    TaskRun run = run_of("castling", 4);
    run.play({E1, H1});
    CHECK(run.state() == RunState::Solved);
    CHECK(feedback_text(Language(), run) ==
          "You can't castle any more: your king moved on move 1.");
}

TEST_CASE("A click on a wrong square names that square") {
    TaskRun run = run_of("board", 0);
    run.click(D5);
    CHECK(feedback_text(Language(), run) == "You clicked d5. Have another look.");
    run.click(E4);
    CHECK(run.state() == RunState::Solved);
    CHECK(feedback_text(Language(), run).empty());
}

TEST_CASE("A faulty lesson file is told the line and the cause") {
    const std::string head =
        "section = 'rules'\ntitle = {en = 'a', ru = 'б'}\ntext = {en = 'a', ru = 'б'}\n[[task]]\n";
    const auto [task, message] = GENERATE(table<std::string, std::string>({
        {"goal = ", "x.toml:5: This is not valid TOML"},
        {"goal = 'dance'", "x.toml:5: The key “goal” cannot have this value."},
        {"goal = 'mate'\nfem = ''", "x.toml:6: There is no such key as “fem”."},
        {"goal = 'mate'\nfen = '8/8 w - -'", "x.toml:6: Error in FEN field 1"},
        {"goal = 'moves'\nmoves = ['e2e4',\n'e7e4']", "x.toml:7: The move e7e4 is not legal here."},
        {"goal = 'moves'\nmoves = ['e2e4 d2d4', 'e7e5']", "x.toml:6: The key “moves” cannot"},
        {"goal = 'refused'\nmoves = ['e2e4']", "x.toml:6: The move e2e4 is legal"},
        {"goal = 'visit'\nsquares = ['e4']\npiece = 'e5'", "x.toml:7: The key “piece” cannot"},
        {"goal = 'click'\nsquares = ['e9']", "x.toml:6: The key “squares” cannot"},
        {"goal = 'click'\nsquares = ['e4']\nprompt.en = 'a'",
         "x.toml:4: The key “prompt.ru” is missing."},
        {"goal = 'check'", "x.toml:5: The goal “check” does not fit this position."},
        {"goal = 'mate'\nfen = '7k/8/8/8/8/8/8/KR6 w - -'", "x.toml:5: The goal “mate” does not"},
        {"goal = 'win'\nfen = '6qk/8/6qK/8/8/8/8/r7 w - -'", "x.toml:5: The goal “win” does not"},
        {"goal = 'win'\nfen = 'K7/P1k5/8/8/8/8/8/8 w - -'", "x.toml:5: The goal “win” does not"},
        {"goal = 'win'\nfen = '7k/8/8/8/8/8/8/KB6 w - -'", "x.toml:5: The goal “win” does not"},
    }));
    const auto lesson = read_lesson("x.toml", head + task);
    REQUIRE_FALSE(lesson.has_value());
    CHECK_THAT(describe(lesson.error(), Language()), StartsWith(message));
}

}  // namespace
}  // namespace ferz
