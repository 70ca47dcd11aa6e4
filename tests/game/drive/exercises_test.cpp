#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

constexpr const char* exercise_book = R"([Event "A fork"]
[FEN "r3k3/6pp/8/3N4/8/8/5PPP/6K1 w - - 0 1"]

{Win the rook.} 1. Nc7+ {Both are attacked.} (1. Nf6+? {The wrong check.}) 1... Kd7
(1... Kd8 2. Nxa8 {All the same.}) 2. Nxa8 *

[Event "Two ways"]
[FEN "6k1/5ppp/8/8/8/8/r4PPP/1RR3K1 w - - 0 1"]

1. Rb8# *

[Event "Two openings"]
[Orientation "black"]

1. e4 c6 (1... e6! 2. d4 d5 {The French.}) 2. d4 d5 *
)";

void open_exercise_room(Sitting& sitting) {
    sitting.press("Learn");
    sitting.press("Solve and guess");
}

void open_exercise_book(Sitting& sitting) {
    sitting.folder.write("book.pgn", exercise_book);
    open_exercise_room(sitting);
    sitting.press("Solve a file");
    sitting.set("File name or path", sitting.folder / "book.pgn");
    sitting.press("Open");
}

void open_legals_mate(Sitting& sitting) {
    open_exercise_room(sitting);
    sitting.press("Guess a classic game");
    sitting.press("Guess the next game");
}

/// Each once the board takes a move.
void answer_with(Sitting& sitting, std::initializer_list<std::string_view> moves) {
    for (const std::string_view move : moves) {
        sitting.wait_until([&] { return sitting.app().scene().handling == Handling::Move; });
        sitting.move({move});
    }
}

void save_page_as(Sitting& sitting, const std::string& name) {
    sitting.set("File name or path", sitting.folder / name);
    sitting.press("Save");
    sitting.wait_until([&] { return sitting.shows("Saved as"); });
}

test::Stop in_exercise_room(const std::string& name, const char* way) {
    return {name, [way](Sitting& s) {
                open_exercise_room(s);
                s.press(way);
            }};
}

const test::TourStops exercise_stops({
    {"solve and guess", open_exercise_room},
    in_exercise_room("the classic games to guess", "Guess a classic game"),
    in_exercise_room("a worksheet of puzzles", "Puzzles on a theme"),
    {"a move to guess", open_legals_mate},
    {"a guess beside the move of the game",
     [](Sitting& s) {
         open_legals_mate(s);
         s.move({"f3e5"});
     }},
    {"a file of exercises", open_exercise_book},
    {"the upkeep of a set of exercises",
     [](Sitting& s) {
         open_exercise_book(s);
         s.press(s.language.tr_in("set", "Keep"));
         s.press(s.language.tr_in("set", "Edit"));
     }},
});

}  // namespace

TEST_CASE("A file is solved with its words hidden, through its variations and its other defences") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_exercise_book(sitting);
    sitting.press("Solve");
    CHECK(sitting.shows("Win the rook."));
    CHECK_FALSE((sitting.shows("c7") || sitting.shows("Both are") || sitting.shows("wrong check")));
    answer_with(sitting, {"d5c7"});
    CHECK(sitting.shows("Both are attacked."));
    answer_with(sitting, {"c7a8"});
    sitting.press("Continue");
    CHECK(sitting.shows("Black moved the king to d8."));
    answer_with(sitting, {"c7a8"});
    CHECK(sitting.shows("All the same."));

    sitting.press("Next position");
    answer_with(sitting, {"c1c8"});
    CHECK(sitting.shows("Your move is just as good. You could also move the rook to b8."));

    sitting.press("Next position");
    CHECK((sitting.app().scene().bottom == Black));
    answer_with(sitting, {"e7e6", "d7d5"});
    CHECK(sitting.shows("The French."));
    CHECK(sitting.app().learn.mistakes.book().cards.empty());
}

TEST_CASE("A wrong try gets the author's words, and the whole exercise comes back the next day") {
    const test::ScratchFolder folder;
    {
        Sitting sitting(folder);
        open_exercise_book(sitting);
        sitting.press("Solve");
        answer_with(sitting, {"d5f6"});
        CHECK(sitting.shows("The wrong check."));
        CHECK(sitting.app().learn.mistakes.due().empty());
    }
    Sitting later(folder);
    later.app().learn.mistakes.practise(later.app().learn.mistakes.book().due_cards(
        later.app().pulse.wall() + std::chrono::days(1)));
    later.driver.wait(Millis(10));
    CHECK(later.shows("Win the rook."));
    answer_with(later, {"d5c7"});
    CHECK(later.shows("Both are attacked."));
}

TEST_CASE("A chapter for Black is seen from Black's side, and can be solved") {
    const test::ScratchFolder folder;
    folder.write("caro.pgn",
                 "[ChapterName \"Caro\"]\n[Orientation \"black\"]\n\n1. e4 c6 2. d4 d5 *\n");
    Sitting sitting(folder, {.file = folder / "caro.pgn"});
    sitting.wait_until([&] { return sitting.find("Solve") != nullptr; });
    CHECK((sitting.game().record().bottom == Black));
    sitting.app().play.rater.start_from(notation_rating);
    sitting.press("Solve");
    CHECK(sitting.shows("The last move was 1.e4. Find Black's best move."));
}

TEST_CASE("A study that is opened as any file is can be solved from its list") {
    const test::ScratchFolder folder;
    folder.write("book.pgn", exercise_book);
    Sitting sitting(folder, {.file = folder / "book.pgn"});
    sitting.wait_until([&] { return sitting.find("Solve as exercises") != nullptr; });
    sitting.press("Solve as exercises");
    sitting.press("2. Two ways");
    sitting.press("Solve");
    CHECK(sitting.shows("Position 2 of 3"));
}

TEST_CASE("Légal's mate is guessed to its end, and the score is kept") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_legals_mate(sitting);
    CHECK_FALSE(sitting.shows("c4"));
    answer_with(sitting, {"f3e5"});
    CHECK(sitting.shows("The game went 3.♗c4. +0 points"));
    CHECK(sitting.shows("Your move, 3.♘xe5: "));
    CHECK(sitting.shows("The bishop aims at f7"));
    sitting.press("Continue");
    sitting.press("Hint");
    answer_with(sitting, {"b1c3", "f3e5", "c4f7", "c3d5"});
    sitting.wait_until([&] { return sitting.shows("Moves of the game that you found: 4 of 5."); });
    CHECK(sitting.shows("Your score: 11 of 15"));
    sitting.press("Finish");
    CHECK(sitting.shows("73%"));
    CHECK(sitting.app().learn.guess.next_classic() == &all_classics()[1]);
}

TEST_CASE(
    "Positions are gathered with one press, printed with their answers, and put back by Undo") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, {.versus = Versus::Human});
    sitting.move({"f2f3", "e7e5", "g2g4"});
    sitting.key("ctrl+j");
    sitting.key("ctrl+j");
    sitting.press("Open the set");
    CHECK(sitting.app().exercise_room.sets.exercises().size() == 1);
    sitting.press("Print");
    save_page_as(sitting, "sheet.html");
    CHECK_THAT(folder.read("sheet.html"),
               ContainsSubstring("<h1>My positions</h1>") && ContainsSubstring("<b>2...♕h4#</b>"));

    sitting.press("Edit");
    sitting.set("Name of the set", "Fool's {0} ##mate");
    sitting.press("Rename the set");
    sitting.press("Edit");
    sitting.press("Delete the set");
    CHECK(sitting.app().exercise_room.sets.shelf().sets.empty());
    sitting.press("Undo");
    CHECK(ExerciseFile(folder.path()).value().sets.at("Fool's {0} ##mate").size() == 1);
}

TEST_CASE("A theme of puzzles prints as twelve diagrams") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_exercise_room(sitting);
    sitting.press("Puzzles on a theme");
    sitting.press("Fork");
    save_page_as(sitting, "forks.html");
    CHECK_THAT(folder.read("forks.html"),
               ContainsSubstring("<b>12.</b>") && !ContainsSubstring("<b>13.</b>"));
}
