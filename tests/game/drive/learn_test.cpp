#include "notation/letters.hpp"
#include "notation/uci_move.hpp"
#include "support/chess.hpp"
#include "system/desktop.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

void open_task(Sitting& sitting, std::string_view id, std::size_t task) {
    School& school = sitting.app().learn.school;
    if (task > 0) {
        school.progress().record(*school.find(id), task);
    }
    sitting.app().learn.lesson.open(id);
    sitting.app().learn.lesson.stop_showing();
    sitting.driver.settle();
}

void solve_by_hints(Sitting& sitting, TaskBoard& session) {
    for (int step = 0; step < 50 && !session.is_solved(); ++step) {
        session.ask_for_hint();
        sitting.wait_until([&] { return session.runner().hint().has_value(); });
        const MoveAttempt hint = *session.runner().hint();
        if (hint.from == hint.to) {
            sitting.must(sitting.driver.click(square_name(hint.to)));
        } else {
            const Move move = hint.promotion == NoPieceType
                                  ? Move(hint.from, hint.to)
                                  : Move::promoting(hint.from, hint.to, hint.promotion);
            sitting.move({to_uci(move)});
        }
        sitting.wait_until([&] {
            return session.is_solved() || session.runner().state() == TaskRunner::State::Asking;
        });
    }
    REQUIRE(session.is_solved());
}

void solve_by_hints(Sitting& sitting) {
    if (sitting.app().learn.lesson.is_showing()) {
        sitting.press("Let me try");
    }
    solve_by_hints(sitting, sitting.app().learn.lesson);
}

void open_puzzles(Sitting& sitting, const char* entrance) {
    sitting.press("Learn");
    sitting.press("Puzzles");
    sitting.press(entrance);
}

const test::TourStops learn_stops({
    {"the Learn tab", [](Sitting& s) { s.press("Learn"); }},
    {"a lesson", [](Sitting& s) { open_task(s, "fork", 0); }},
    {"the solved drill of a course",
     [](Sitting& s) {
         open_task(s, "square-of-the-pawn", 2);
         solve_by_hints(s);
     }},
    {"a wrong try in the course",
     [](Sitting& s) {
         open_task(s, "checkmate", 0);
         s.move({"a7a8"});
         s.wait_until([&] { return s.app().learn.lesson.runner().can_show_again(); });
     }},
    {"the chess words of the course",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Chess words");
     }},
    {"the coordinates game of the course",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Coordinates game");
     }},
    {"a round of the course's coordinates game",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Coordinates game");
         s.press("Start a round");
     }},
    {"a stage of the course",
     [](Sitting& s) {
         s.app().learn.school.show_stage(LessonSection::Reading);
         s.driver.settle();
     }},
    {"a mistake of the player's own",
     [](Sitting& s) {
         const Position before = test::position("4k3/8/8/3p4/8/8/4P3/4KB2 w - - 0 1");
         Judgement fault = compare_lines(before, {-400, {{E2, E4}, {D5, E4}}}, {0, {{E2, E3}}});
         s.app().learn.mistakes.remember({{fault}}, White, {});
         s.driver.wait(std::chrono::days(2));
         s.app().learn.mistakes.practise(s.app().learn.mistakes.due());
         s.driver.settle();
     }},
    {"the puzzles",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Puzzles");
     }},
    {"a puzzle", [](Sitting& s) { open_puzzles(s, "Mate in one"); }},
    {"a solved puzzle",
     [](Sitting& s) {
         open_puzzles(s, "Fork");
         solve_by_hints(s, s.app().learn.puzzles);
     }},
    {"three minutes of puzzles", [](Sitting& s) { open_puzzles(s, "Three minutes"); }},
    {"the end of three minutes of puzzles",
     [](Sitting& s) {
         open_puzzles(s, "Three minutes");
         s.driver.wait(PuzzleSession::sprint_time);
     }},
    {"the progress in puzzles",
     [](Sitting& s) {
         for (int round = 0; round < 8; ++round) {
             s.app().learn.puzzles.open(PuzzleTheme::BackRank);
             s.app().learn.puzzles.advance();
         }
         s.press("Learn");
         s.press("Your progress");
     }},
    {"the mistakes",
     [](Sitting& s) {
         s.press("Learn");
         s.press("Your mistakes");
     }},
});

}  // namespace

TEST_CASE("One button leads through the day: a lesson, puzzles, a game and its review") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    sitting.app().play.rater.start_from(1700);
    sitting.press("Learn");
    sitting.press("Begin");
    while (sitting.app().navigator.shows(sitting.app().learn.level_check)) {
        sitting.press("I do not know this yet");
    }
    sitting.press("Continue");
    for (int lessons = 0; sitting.app().navigator.shows(sitting.app().learn.lesson) && lessons < 5;
         ++lessons) {
        for (solve_by_hints(sitting); !sitting.app().learn.lesson.is_last_task();
             solve_by_hints(sitting)) {
            sitting.press("Next task");
        }
        sitting.press("Finish");
        sitting.press("Continue");
    }
    REQUIRE(sitting.shows("Puzzle 1 of 6"));
    solve_by_hints(sitting, sitting.app().learn.puzzles);
    CHECK(sitting.shows("This puzzle will come back another day."));
    sitting.press("Next puzzle");
    for (int left = 5; left > 0; --left) {
        sitting.press("Skip");
    }
    INFO(sitting.page());
    CHECK(sitting.shows("Your opponent: Sly Fox"));
    sitting.press("Continue");
    sitting.press("White");
    sitting.press("Start the game");
    sitting.move({"e2e4"});
    sitting.app().game.send(command::Resign{White});
    sitting.press("Learn");
    sitting.press("Continue");
    CHECK(sitting.app().navigator.shows(sitting.app().coach.review));
    sitting.press("Learn");
    CHECK(sitting.shows("That is all for today."));
}

TEST_CASE("A learner goes from a stage to a lesson, and comes back to see it finished") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    for (const char* label : {"Learn", "5. Tactics", "The skewer"}) {
        sitting.press(label);
    }
    solve_by_hints(sitting);
    sitting.press("Next task");
    solve_by_hints(sitting);
    sitting.press("Back");
    CHECK(sitting.shows("The skewer | ✓"));
    sitting.press("Back");
    CHECK(sitting.shows("5. Tactics | 1/"));
}

TEST_CASE("Every stage lists its lessons whole, in every language") {
    const test::ScratchFolder folder;
    folder.write("settings.toml", fmt::format("version = 1\ntext_size = {}\n", largest_text_size));
    Sitting sitting(folder, {.versus = Versus::Human});
    for (const LanguageId language : all_languages) {
        sitting.app().preferences.change([&](Settings& settings) { settings.language = language; });
        for (const LessonSection stage : lesson_sections) {
            sitting.app().learn.school.show_stage(stage);
            sitting.driver.settle();
            CHECK(sitting.language.id() == language);
            sitting.check_no_flaws();
        }
    }
}

TEST_CASE("A chess word in a sentence tells its meaning, and the glossary leads to its lesson") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    open_task(sitting, "skewer", 0);
    sitting.press("Meaning: Pin");
    CHECK(sitting.shows("Pin. A piece cannot move without"));
    for (const char* label : {"Learn", "Chess words", "Zugzwang", "Lesson: The opposition"}) {
        sitting.press(label);
    }
    CHECK(sitting.app().learn.lesson.lesson().id == "opposition");
}

TEST_CASE("An ending says at once that the win is gone, and starts again on another board") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    open_task(sitting, "square-of-the-pawn", 1);
    const TaskRunner& runner = sitting.app().learn.lesson.runner();
    const Position start = runner.position();
    const Square king = start.king_square(runner.player());
    sitting.move({fmt::format("{}{}", square_name(king),
                              square_name(offset(king, forward(runner.player()))))});
    sitting.wait_until([&] { return runner.can_show_again(); });
    CHECK(sitting.shows("Now there is no win"));
    CHECK(runner.position() == start);
    sitting.press("Restart");
    CHECK(runner.position() != start);
}

TEST_CASE("The coordinates game ends after half a minute, and keeps the best score") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    for (const char* label : {"Learn", "Coordinates game", "Black's side",
                              "Letters and numbers on the board", "Start a round"}) {
        sitting.press(label);
    }
    CHECK(sitting.app().scene().bottom == Black);
    CHECK_FALSE(sitting.app().scene().shows_coordinates);
    for (int found = 0; found < 2; ++found) {
        const std::string wanted(square_name(sitting.app().learn.coordinates.round()->wanted()));
        CHECK(sitting.find(wanted) != nullptr);
        sitting.must(sitting.driver.click(wanted));
    }
    sitting.driver.wait(CoordinatesRound::duration);
    CHECK(sitting.shows("You found 2 squares."));
    CHECK_THAT(folder.read("lessons.toml"), ContainsSubstring("coordinates-record = 2"));

    sitting.press("Start a round");
    sitting.press("Stop the round");
    CHECK(sitting.shows("Your best: 2"));
}

// Slow, so it runs only by its tag. FERZ_SHOTS names a folder for pictures of each task.
TEST_CASE("The whole course can be played in the smallest window, in every language", "[.course]") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.language = test::tour_language()}, {360, 640});
    const std::string_view shots = environment_variable("FERZ_SHOTS");
    const auto speak = [&](LanguageId language) {
        sitting.app().preferences.change([&](Settings& settings) { settings.language = language; });
        sitting.driver.settle();
    };
    for (const Lesson& lesson : sitting.app().learn.school.course().lessons) {
        sitting.app().learn.lesson.open(lesson.id);
        for (std::size_t task = 1; task <= lesson.tasks.size(); ++task) {
            CAPTURE(lesson.id, task);
            const auto look = [&](std::string_view state) {
                sitting.driver.wait(Millis(400));  // for the pieces to glide into place
                for (const LanguageId language : all_languages) {
                    speak(language);
                    sitting.check_no_flaws();
                }
                speak(test::tour_language());
                if (!shots.empty()) {
                    sitting.must(sitting.driver.shot(
                        fmt::format("{}/{}-{}-{}.png", shots, lesson.id, task, state)));
                }
            };
            if (task == 1) {
                look("shown");
                sitting.press("Let me try");
            }
            look("asked");
            solve_by_hints(sitting);
            if (task < lesson.tasks.size()) {
                sitting.app().learn.lesson.advance();
            } else {
                look("solved");
            }
        }
        CHECK(sitting.app().learn.school.progress().is_finished(lesson));
    }
}
