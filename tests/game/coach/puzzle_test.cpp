#include <cmath>
#include <set>

#include "coach/lesson_reader.hpp"
#include "coach/puzzle_words.hpp"
#include "puzzles/puzzle_table.hpp"
#include "store/puzzle_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "task_table.hpp"

namespace ferz {
namespace {

constexpr WallTime puzzle_evening{std::chrono::days(20'000)};

PuzzleTry try_at(const Puzzle& puzzle, bool is_solved, WallTime time = puzzle_evening) {
    return {time, puzzle.id, puzzle.rating, is_solved};
}

/// What is wrong with it, if anything.
std::string fault_in(const Puzzle& puzzle) {
    const PuzzleLine line = line_of(puzzle).value();
    test::TaskTable table(task_of(line));
    for (std::size_t ply = 0; ply < line.solution.size(); ply += 2) {
        table.play(attempt_of(line.solution[ply]));
    }
    if (table.runner.state() != TaskRunner::State::Solved || !table.runner.is_flawless()) {
        return "its solution is not accepted";
    }
    if (puzzle.themes.empty() ||
        is_checkmate(table.runner.position()) != puzzle.themes.has(PuzzleTheme::Mate)) {
        return "its themes are wrong";
    }
    const Language english(LanguageId::English);
    const Language russian(LanguageId::Russian);
    const std::string point = puzzle_point(CoachWords(russian), line, puzzle.themes);
    if (puzzle_prompt(english, line, puzzle.themes) ==
            puzzle_prompt(russian, line, puzzle.themes) ||
        (!point.empty() && point == puzzle_point(CoachWords(english), line, puzzle.themes))) {
        return "it is not in both languages";
    }
    return point.empty() && !puzzle.themes.has(PuzzleTheme::Mate) ? "its point is not told" : "";
}

TEST_CASE("Every puzzle plays to its end, and is explained in both languages") {
    std::vector<std::string> faults;
    for (const Puzzle& puzzle : shipped_puzzles()) {
        if (const std::string fault = fault_in(puzzle); !fault.empty()) {
            faults.push_back(puzzle.id + ": " + fault);
        }
    }
    CAPTURE(faults);
    CHECK(faults.empty());
}

TEST_CASE("A player who trains x-rays is told of the x-ray, though the puzzle is a mate too") {
    const PuzzleLine line =
        line_of({"id", "3R3k/4r1pp/8/8/8/5Q2/6PP/7K b - - 0 1", "e7e8 f3f8 e8f8 d8f8"}).value();
    const PuzzleThemes themes = PuzzleThemes::named("backRankMate xRayAttack mate");
    const CoachWords words{Language()};
    CHECK_THAT(puzzle_point(words, line, themes), ContainsSubstring("back rank"));
    CHECK_THAT(puzzle_point(words, line, themes, PuzzleTheme::XRay),
               ContainsSubstring("right through"));
}

TEST_CASE("A solver of any fixed strength solves 60 to 80 in a hundred, and meets none twice") {
    const int strength = GENERATE(700, 1200, 1900);
    constexpr int warming_up = 20;
    constexpr int counted = 200;
    PuzzleBook book;
    Dice dice(static_cast<std::uint64_t>(strength));
    int solved = 0;
    for (int number = 0; number < warming_up + counted; ++number) {
        const Puzzle& puzzle =
            choose_puzzle(shipped_puzzles(), {suitable_rating(book.rating()), {}, puzzle_evening},
                          book, {}, dice);
        REQUIRE(book.last_try_at(puzzle.id) == nullptr);
        // The rating in the table is an estimate, so the real difficulty differs from it.
        const double difficulty = puzzle.rating + 600 * (dice.fraction() - dice.fraction());
        const bool solves = dice.chance(1 / (1 + std::pow(10, (difficulty - strength) / 400)));
        book.add(try_at(puzzle, solves));
        solved += int{solves && number >= warming_up};
    }
    INFO(strength);
    CHECK(solved >= 0.6 * counted);
    CHECK(solved <= 0.8 * counted);
}

TEST_CASE("A missed puzzle comes back the next day until it is solved, and is rated only once") {
    const Puzzle& puzzle = shipped_puzzles().at(100);
    const WallTime tomorrow = puzzle_evening + std::chrono::days(1);
    PuzzleBook book;
    book.add(try_at(puzzle, false));
    const double rating = book.rating().rating;
    CHECK(rating < book.history().front().rating);
    CHECK(book.due_among(shipped_puzzles(), puzzle_evening).empty());
    CHECK(book.due_among(shipped_puzzles(), tomorrow) == std::vector{&puzzle});
    book.add(try_at(puzzle, true, tomorrow));
    CHECK(book.rating().rating == rating);
    CHECK(book.due_among(shipped_puzzles(), tomorrow + std::chrono::days(9)).empty());
}

TEST_CASE("A theme is called weak or strong only when the tries show it") {
    PuzzleBook book;
    Dice dice(1);
    const auto meet = [&](PuzzleTheme theme, bool solves) {
        for (bool is_met = false; !is_met;) {
            const Puzzle& puzzle = choose_puzzle(
                shipped_puzzles(), {static_cast<int>(book.rating().rating), theme, puzzle_evening},
                book, {}, dice);
            is_met = puzzle.themes.all().front() == theme;
            book.add({puzzle_evening, puzzle.id, puzzle.rating, solves, !is_met});
        }
    };
    for (int round = 0; round < 12; ++round) {
        CHECK((round > 4 || book.showings(shipped_puzzles()).empty()));
        meet(PuzzleTheme::Fork, true);
        meet(PuzzleTheme::Pin, false);
        meet(PuzzleTheme::Skewer, round % 2 == 0);
    }
    const std::vector<ThemeShowing> showings = book.showings(shipped_puzzles());
    REQUIRE(showings.size() == 2);
    CHECK(showings.front().theme == PuzzleTheme::Fork);
    CHECK(showings.back().theme == PuzzleTheme::Pin);
}

TEST_CASE("Each theme of puzzles names a lesson of the course") {
    const Course course = read_course();
    for (int index = 0; index < puzzle_theme_count; ++index) {
        CHECK(std::ranges::count(course.lessons, lesson_for(static_cast<PuzzleTheme>(index)),
                                 &Lesson::id) == 1);
    }
}

TEST_CASE("Two windows keep each other's tries at puzzles, and a bad line costs no other") {
    const test::ScratchFolder folder;
    folder.write(
        "puzzles.txt",
        "ferz-puzzles 1\r\nstart 1500\r\n17 abc 900 Solved # easy\r\nnonsense\r\nsprint 12\r\n");
    PuzzleFile first(folder.path());
    PuzzleFile second(folder.path());
    first.edit([](PuzzleBook& book) { book.add({puzzle_evening, "one", 1400, false}); });
    second.edit([](PuzzleBook& book) {
        book.add({puzzle_evening, "two", 700, true, true});
        book.add_sprint(14);
    });
    const PuzzleFile later(folder.path());
    CHECK(later.value().tries() == second.value().tries());
    CHECK(later.value().tries().size() == 3);
    CHECK(later.value().history().size() == 3);
    CHECK(later.value().history().front().rating == 1500);
    CHECK(later.value().best_sprint() == 14);
}

}  // namespace

}  // namespace ferz
