#include <regex>

#include "coach/road.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

void open_small_game(Sitting& sitting, std::size_t number) {
    sitting.press("Learn");
    sitting.app().learn.small_game.open(all_small_games().at(number));
    sitting.driver.settle();
}

void open_level_check(Sitting& sitting) {
    sitting.press("Learn");
    sitting.press("I know the moves");
}

void finish_first_lessons(Sitting& sitting, std::size_t count) {
    School& school = sitting.app().learn.school;
    for (const Lesson& lesson : std::span(school.course().lessons).first(count)) {
        school.progress().record(lesson, lesson.tasks.size());
    }
}

const test::TourStops path_stops({
    {"the path after a few lessons",
     [](Sitting& s) {
         finish_first_lessons(s, 4);
         s.press("Learn");
     }},
    {"a small game on the path", [](Sitting& s) { open_small_game(s, 1); }},
    {"a refused move in a small game on the path",
     [](Sitting& s) {
         open_small_game(s, 4);
         s.move({"e4c5"});
     }},
    {"a won round on the path",
     [](Sitting& s) {
         open_small_game(s, 0);
         s.move({"d1d4", "d4g4", "g4g7", "g7b7"});
         s.driver.wait(Celebration::length);
     }},
    {"a lost round on the path",
     [](Sitting& s) {
         open_small_game(s, 0);
         s.move({"d1d4", "d4g7", "g7g4"});
     }},
    {"a lesson on the path that shows its idea",
     [](Sitting& s) {
         s.app().learn.lesson.open("knight");
         s.driver.wait(std::chrono::seconds(4));
     }},
    {"a finished lesson that leads to a game on the path",
     [](Sitting& s) {
         LearnTab& learn = s.app().learn;
         learn.school.progress().record(*learn.school.find("knight"), 2);
         learn.lesson.open("knight");
         s.driver.settle();
         s.move({"b1c3", "c3e4", "e4d6", "d6b5"});
         s.driver.wait(Celebration::length);
     }},
    {"the progress along the path",
     [](Sitting& s) {
         open_small_game(s, 0);
         s.move({"d1d4", "d4g4", "g4g7", "g7b7"});
         s.driver.wait(std::chrono::days(2));
         s.press("Learn");
         s.press("Your progress");
     }},
    {"the end of a day on the path",
     [](Sitting& s) {
         DayBook(s.folder.path()).note(Chore::Lesson, 14, s.app().pulse.wall());
         open_small_game(s, 0);
         s.move({"d1d4", "d4g4", "g4g7", "g7b7"});
         s.press("Learn");
         s.driver.wait(Celebration::length);
         REQUIRE(s.shows(s.tr("That is all for today. Well done!")));
     }},
    {"the check of where the path starts", open_level_check},
    {"a solved check of where the path starts",
     [](Sitting& s) {
         open_level_check(s);
         s.move({"d4e6"});
     }},
});

}  // namespace

TEST_CASE("The road passes every lesson, small game, classic and character once") {
    const Course course = read_course();
    CHECK(road_through(course.lessons).size() == course.lessons.size() + all_small_games().size() +
                                                     all_classics().size() + all_characters.size());
}

TEST_CASE("Every lesson has moves to show, and the rules name no square in any language") {
    const std::regex square("[a-h][1-8]|[a-h]-");
    for (const Lesson& lesson : read_course().lessons) {
        CAPTURE(lesson.id);
        CHECK((lesson.show && !lesson.show->moves.empty()));
        for (std::size_t task = 0;
             lesson.section == LessonSection::Rules && task < lesson.tasks.size(); ++task) {
            for (const LanguageId id : all_languages) {
                const Language language(id);
                const std::string words = lesson.text_at(task).in(language) +
                                          lesson.tasks[task].prompt.in(language) +
                                          lesson.tasks[task].praise.in(language);
                CAPTURE(words);
                CHECK_FALSE(std::regex_search(words, square));
            }
        }
    }
}

TEST_CASE("A lesson plays its idea and comes to rest, and asks only when it is told to") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.app().learn.lesson.open("knight");
    sitting.driver.settle();
    CHECK(sitting.app().scene().pieces[G1] == WhiteKnight);
    sitting.driver.wait(std::chrono::seconds(5));
    CHECK(sitting.app().scene().pieces[D4] == WhiteKnight);
    CHECK(sitting.app().scene().marks.size() == 8);
    CHECK_FALSE(sitting.app().pulse.next_update());
    CHECK_FALSE(sitting.shows("Task 1 of 3"));
    sitting.press("Let me try");
    CHECK(sitting.shows("Task 1 of 3"));
}

TEST_CASE("A small game is played from the path by hand, and the path and the progress show it") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    finish_first_lessons(sitting, 4);
    sitting.press("Learn");
    CHECK(sitting.shows("The rook | You are here"));
    sitting.press("Take every piece");
    sitting.move({"d1d4", "d4g4", "g4g7", "g7b7"});
    CHECK(sitting.shows("Not one is left!"));
    sitting.press("Back");
    CHECK(sitting.shows("Take every piece | Stars: 3 of 15"));
    sitting.press("Your progress");
    CHECK(sitting.shows("Stars: 3\nWins: 0\nLessons: 4\nDays: 1\n"));
    CHECK(sitting.shows("Days played in the last five weeks: 1"));
}

TEST_CASE("The Mouse answers in the pawn war") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    open_small_game(sitting, 2);
    sitting.move({"e2e4"});
    sitting.wait_until([&] { return sitting.shows("It is your move."); });
    CHECK(sitting.app().scene().pieces[E4] == WhitePawn);
    CHECK(sitting.app().scene().pieces[sitting.app().scene().last_move.to()] == BlackPawn);
}
