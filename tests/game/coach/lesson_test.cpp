#include <map>
#include <regex>
#include <set>

#include "coach/glossary.hpp"
#include "coach/lesson_text.hpp"
#include "coach/practice_book.hpp"
#include "coach/task_judge.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"
#include "support/catch.hpp"
#include "task_table.hpp"

namespace ferz {
namespace {

using RunState = TaskRunner::State;

const Course& shipped_course() {
    static const Course course = read_course();
    return course;
}

const Lesson& lesson_with_id(std::string_view id) {
    const std::vector<Lesson>& lessons = shipped_course().lessons;
    const auto lesson = std::ranges::find(lessons, id, &Lesson::id);
    INFO(id);
    REQUIRE(lesson != lessons.end());
    return *lesson;
}

// Squares and moves  aside, a Russian text has no Latin word.
bool is_written_in(LanguageId language, const std::string& text) {
    static const std::regex latin_word("(?!erz)([a-z]{2}[i-wyz]|[i-wyz][a-z]{2})");
    const bool is_russian = language == LanguageId::Russian;
    const bool has_cyrillic = text.find('\xD0') != std::string::npos;
    return !text.empty() && has_cyrillic == is_russian && text.find('{') == std::string::npos &&
           !(is_russian && std::regex_search(text, latin_word));
}

void check_languages(const LessonText& text) {
    for (const LanguageId language : all_languages) {
        const std::string& words = text.in(Language(language));
        INFO(words);
        CHECK(is_written_in(language, words));
    }
}

void check_languages(const TaskFeedback& feedback) {
    for (const LanguageId language : all_languages) {
        const std::string words = feedback_text(CoachWords(Language(language)), feedback);
        INFO(words);
        CHECK(is_written_in(language, words));
    }
}

// The tasks of each lesson that has been released.
const std::map<std::string, std::size_t> released_lessons{{"board", 3},
                                                          {"setup", 5},
                                                          {"turns", 3},
                                                          {"queen", 3},
                                                          {"rook", 3},
                                                          {"bishop", 3},
                                                          {"knight", 3},
                                                          {"king", 3},
                                                          {"pawn", 4},
                                                          {"capturing", 3},
                                                          {"promotion", 3},
                                                          {"check", 4},
                                                          {"checkmate", 3},
                                                          {"castling", 6},
                                                          {"en-passant", 3},
                                                          {"draws", 4},
                                                          {"piece-values", 3},
                                                          {"hanging-pieces", 3},
                                                          {"fork", 3},
                                                          {"pin", 3},
                                                          {"skewer", 2},
                                                          {"back-rank", 3},
                                                          {"opening-principles", 4},
                                                          {"queen-mate", 3},
                                                          {"rook-mate", 3}};

TEST_CASE("Every lesson file is read, has an id of its own, and stands in its stage") {
    for (const LessonError& error : shipped_course().errors) {
        FAIL_CHECK(describe(error, Language()));
    }
    const std::vector<Lesson>& lessons = shipped_course().lessons;
    std::set<std::string> ids;
    for (const Lesson& lesson : lessons) {
        CAPTURE(lesson.id);
        CHECK(ids.insert(lesson.id).second);
        CHECK((lesson.tasks.size() >= 5 || released_lessons.contains(lesson.id)));
    }
    CHECK(lessons.size() >= 70);
    CHECK(std::ranges::is_sorted(lessons, {}, &Lesson::section));
}

TEST_CASE("A lesson that was finished with an earlier release stays finished") {
    for (const auto& [id, tasks] : released_lessons) {
        CHECK(lesson_with_id(id).tasks.size() == tasks);
    }
}

TEST_CASE("No idea is a wall of text") {
    constexpr std::size_t most_letters = 170;
    for (const Lesson& lesson : shipped_course().lessons) {
        for (std::size_t task = 0; task < lesson.tasks.size(); ++task) {
            const std::string& text = lesson.text_at(task).in(Language());
            INFO(text);
            CHECK(text.size() <= most_letters);
        }
    }
}

TEST_CASE("Every cause that the coach names, and every chess word, leads to a lesson") {
    for (int theme = 0; theme < theme_count; ++theme) {
        CAPTURE(theme_name(static_cast<Theme>(theme)));
        lesson_with_id(lesson_for(static_cast<Theme>(theme)));
    }
    const Glossary glossary = shipped_glossary();
    for (const GlossaryTerm& term : glossary.terms) {
        lesson_with_id(term.lesson);
        check_languages(term.name);
        check_languages(term.meaning);
    }
}

TEST_CASE("Every task can be played to its end by its hints, and speaks every language", "[long]") {
    // The first variation of each ending is played by tools/coach/check_course.
    const TaskSetting setting{.seed = 1, .ending_nodes = 20'000};
    for (const Lesson& lesson : shipped_course().lessons) {
        CAPTURE(lesson.id);
        check_languages(lesson.title);
        for (std::size_t index = 0; index < lesson.tasks.size(); ++index) {
            CAPTURE(index);
            const LessonTask& task = lesson.tasks[index];
            test::TaskTable table(task, setting);
            const TaskRunner& runner = table.runner;
            for (int step = 0; step < 50 && runner.state() != RunState::Solved; ++step) {
                table.follow_hint();
                if (const std::optional<TaskFeedback>& feedback = runner.feedback()) {
                    check_languages(*feedback);
                    if (feedback->is_wrong() && task.goal != TaskGoal::Refused) {
                        UNSCOPED_INFO(to_fen(runner.position()) << ": " << table.words());
                        break;
                    }
                }
            }
            CHECK(runner.state() == RunState::Solved);
            CHECK_FALSE(runner.found_another_way());
            check_languages(lesson.text_at(index));
            check_languages(task.prompt);
            check_languages(task.praise);
        }
    }
}

// By the rules of chess alone, so that a move which the judge lets pass in silence is found.
bool fails_at_sight(const Task& task, const Position& after) {
    if (task.goal == TaskGoal::Check) {
        return !after.in_check();
    }
    if (task.goal == TaskGoal::Mate && task.length == 1) {
        return !is_checkmate(after);
    }
    return (task.goal == TaskGoal::Mate || task.goal == TaskGoal::Win) &&
           status_of(after) == Status::Stalemate;
}

TEST_CASE("Every first move that is wrong at sight is explained in every language") {
    int failures = 0;
    for (const Lesson& lesson : shipped_course().lessons) {
        CAPTURE(lesson.id);
        for (const LessonTask& task : lesson.tasks) {
            const TaskSpot spot(task);
            for (const Move move : legal_moves(spot.position())) {
                const std::optional<Ruling> ruling = ruling_at_sight(spot, move);
                const bool is_explained = ruling && ruling->is_wrong();
                if (fails_at_sight(task, spot.position().after(move))) {
                    ++failures;
                    CAPTURE(to_fen(spot.position().after(move)));
                    CHECK(is_explained);
                }
                if (is_explained) {
                    check_languages(*ruling->feedback);
                }
            }
        }
    }
    CHECK(failures > 100);
}

TEST_CASE("A wrong try in a lesson is told what was wrong") {
    const auto [id, task, move, words] =
        GENERATE(table<std::string, std::size_t, std::string, std::string>({
            {"rook", 0, "c2d3", "A rook moves only along files and ranks."},
            {"rook", 0, "a1a2", "Here, move the rook."},
            {"promotion", 0, "b7b8r", "you chose a rook"},
            {"capturing", 0, "c2c3", "captures nothing"},
            {"castling", 0, "e1f1", "That is not castling."},
            {"check", 0, "a1a2", "does not attack the king"},
            {"checkmate", 0, "a7a8", "check, but not mate"},
            {"draws", 1, "g1g6", "stalemate"},
            {"hanging-pieces", 0, "d1d5", "The pawn takes your queen."},
            {"queen-mate", 1, "e7f7", "stalemate"},
            {"queen-mate", 2, "d1d5", "The king takes your queen. Now there is no win"},
            {"scholars-mate", 2, "g8f6", "mate"},
            {"square-of-the-pawn", 1, "h1g2", "Now there is no win"},
            {"opposition", 4, "d1d2", "Now the game is lost"},
            {"philidor", 2, "a8f8", "Now the game is lost"},
        }));
    CAPTURE(id, move);
    test::TaskTable table(lesson_with_id(id).tasks.at(task));
    CHECK(table.play(move) == RunState::Asking);
    CHECK_FALSE(table.runner.has_moved());
    CHECK_THAT(table.words(), ContainsSubstring(words));
    check_languages(table.runner.feedback().value());
}

TEST_CASE("The castling lesson knows on which move the king left home") {
    test::TaskTable table(lesson_with_id("castling").tasks.at(4));
    CHECK(table.play("e1h1") == RunState::Solved);
    CHECK(table.words() == "You can't castle any more: your king moved on move 1.");
}

TEST_CASE("A click on a wrong square names that square") {
    test::TaskTable table(lesson_with_id("board").tasks.at(0));
    table.runner.click(D5);
    CHECK(table.words() == "You pressed d5. Have another look.");
    table.runner.click(H1);
    CHECK(table.runner.state() == RunState::Solved);
    CHECK(table.words().empty());
}

TEST_CASE("A faulty lesson file is told the line and the cause") {
    const std::string head = "section = 'rules'\ntitle = 'a'\ntext = 'a'\n[[task]]\n";
    const auto [task, message] = GENERATE(table<std::string, std::string>({
        {"goal = ", "x.toml:5: This is not valid TOML"},
        {"goal = 'dance'", "x.toml:5: The key “goal” cannot have this value."},
        {"goal = 'mate'\nfem = ''", "x.toml:6: There is no such key as “fem”."},
        {"goal = 'mate'\nfen = '8/8 w - -'", "x.toml:6: Error in FEN field 1"},
        {"goal = 'moves'\nmoves = ['e2e4',\n'e7e4']", "x.toml:7: The move e7e4 is not legal here."},
        {"goal = 'moves'\nmoves = ['e2e4 d2d4', 'e7e5']", "x.toml:6: The key “moves” cannot"},
        {"goal = 'find'\nbefore = 'e4 e5 Ke3'", "x.toml:6: The move Ke3 is not legal here."},
        {"goal = 'mate'\nlength = 2\nmoves = ['e4', 'e5', 'Qh5']",
         "x.toml:7: The goal “mate” does"},
        {"goal = 'hold'", "x.toml:4: The key “length” is missing."},
        {"goal = 'hold'\nlength = 2.5", "x.toml:6: The key “length” cannot"},
        {"goal = 'win'\nvaries = true", "x.toml:6: The key “varies” cannot"},
        {"goal = 'opening'\nlength = 3", "x.toml:1: The key “repertoire” is missing."},
        {"goal = 'refused'\nmoves = ['e2e4']", "x.toml:6: The move e2e4 is legal"},
        {"goal = 'visit'\nsquares = ['e4']\npiece = 'e5'", "x.toml:7: The key “piece” cannot"},
        {"goal = 'click'\nsquares = ['e9']", "x.toml:6: The key “squares” cannot"},
        {"goal = 'click'\nsquares = ['e4']\nprompt = 'a'",
         "x.toml:4: The key “praise” is missing."},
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

TEST_CASE("A repertoire may not give two moves for one position") {
    const auto lesson = read_lesson("x.toml",
                                    "section = 'openings'\ntitle = 'a'\n"
                                    "text = 'a'\nrepertoire = ['e4 e5 Nf3',\n"
                                    "'e4 e5 Bc4']\n[[task]]\ngoal = 'opening'\nlength = 2");
    REQUIRE_FALSE(lesson.has_value());
    CHECK(describe(lesson.error(), Language()) ==
          "x.toml:5: An earlier line has another move in the place of Bc4.");
}

}  // namespace
}  // namespace ferz
