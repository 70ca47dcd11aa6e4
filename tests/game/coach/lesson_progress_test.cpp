#include "store/lesson_progress.hpp"

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

Lesson lesson_of_three_tasks(const std::string& id) {
    Lesson lesson;
    lesson.id = id;
    lesson.tasks.resize(3);
    return lesson;
}

TEST_CASE("Lesson progress outlives the window, a second window and a repeat of the lesson") {
    const test::ScratchFolder folder;
    const Lesson rook = lesson_of_three_tasks("rook");
    const Lesson fork = lesson_of_three_tasks("fork");
    LessonProgress first(folder.path());
    LessonProgress second(folder.path());
    first.record(rook, 3);
    second.record(fork, 2);
    second.record(rook, 1);

    const LessonProgress reopened(folder.path());
    CHECK(reopened.is_finished(rook));
    CHECK(reopened.solved(fork) == 2);
    CHECK_FALSE(reopened.is_finished(fork));
}

TEST_CASE("Lesson progress of version 1 opens, and keeps lessons that this release lacks") {
    const test::ScratchFolder folder;
    folder.write("lessons.toml",
                 "\xEF\xBB\xBFversion = 1\r\n[solved]\r\nrook = 9\r\nzugzwang = 2\r\n");
    LessonProgress progress(folder.path());
    CHECK(progress.solved(lesson_of_three_tasks("rook")) == 3);
    progress.record(lesson_of_three_tasks("fork"), 1);
    CHECK_THAT(folder.read("lessons.toml"), ContainsSubstring("zugzwang = 2"));
}

TEST_CASE("Damaged lesson progress is set aside whole, and the lessons start afresh") {
    const std::string damaged = GENERATE("[solved", "version = 1", "version = 1e99");
    const test::ScratchFolder folder;
    folder.write("lessons.toml", damaged);
    LessonProgress progress(folder.path());
    CHECK(progress.solved(lesson_of_three_tasks("rook")) == 0);
    const auto problems = progress.take_problems();
    REQUIRE(problems.size() == 1);
    REQUIRE(problems[0].kind == StoreProblem::Kind::SetAside);
    CHECK(local_disk().read(problems[0].moved_to).value() == damaged);
}

TEST_CASE("A bad line of lesson progress is named, and the other lessons stay done") {
    const std::string bad = GENERATE("rook = 'all'", "rook = -1", "rook = 1e99", "\"\\t\" = 1");
    const test::ScratchFolder folder;
    folder.write("lessons.toml", "version = 1\n[solved]\nfork = 3\n" + bad);
    LessonProgress progress(folder.path());
    CHECK(progress.is_finished(lesson_of_three_tasks("fork")));
    CHECK(progress.take_problems().at(0).line == 4);
}

TEST_CASE("Lesson progress from a later release is never overwritten") {
    const test::ScratchFolder folder;
    folder.write("lessons.toml", "version = 2\n");
    LessonProgress progress(folder.path());
    const Lesson rook = lesson_of_three_tasks("rook");
    progress.record(rook, 1);
    CHECK(progress.solved(rook) == 1);
    CHECK(folder.read("lessons.toml") == "version = 2\n");
}

}  // namespace
}  // namespace ferz
