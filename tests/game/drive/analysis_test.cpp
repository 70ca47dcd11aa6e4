#include "notation/fen.hpp"
#include "notation/pgn_writer.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

constexpr std::string_view two_chapters = R"([Event "Open games: The Italian"]
[Site "https://lichess.org/study/abcdefgh/1"]

{The oldest opening.

It aims at f7.} 1. e4 e5 2. Nf3 Nc6 (2... d6 {Philidor} 3. d4) 3. Bc4 *

[Event "Open games: The Scotch"]
[Site "https://lichess.org/study/abcdefgh/2"]

1. e4 e5 2. Nf3 Nc6 3. d4 *
)";

/// With the engine off, so that nothing moves by itself.
void analyse_quietly(Sitting& s) {
    s.app().coach.evaluation.switch_in_analysis(false);
    s.key("ctrl+shift+n");
}

void try_a_variation(Sitting& s) {
    analyse_quietly(s);
    s.move({"e2e4", "e7e5"});
    s.key("left");
    s.move({"c7c5"});
}

void open_study(Sitting& s) {
    s.app().coach.evaluation.switch_in_analysis(false);
    s.folder.write("study.pgn", two_chapters);
    s.app().games.picker.load({s.folder / "study.pgn", {}});
    s.driver.settle();
    s.app().games.picker.pick(0);
    s.driver.settle();
}

std::string board_moves(Sitting& s) {
    std::string pgn = to_pgn(s.app().game.pgn());
    pgn = pgn.substr(pgn.find("\n\n") + 2);
    return pgn.substr(0, pgn.size() - 2);
}

const test::TourStops analysis_stops({
    {"notes on a variation",
     [](Sitting& s) {
         try_a_variation(s);
         s.press("Notes");
         s.set("Comment", "Sharper");
         s.press("!");
         s.key("ctrl+z");
     }},
    {"a game's details",
     [](Sitting& s) {
         try_a_variation(s);
         s.key("ctrl+i");
     }},
    {"a study", open_study},
    {"a study's last chapter",
     [](Sitting& s) {
         open_study(s);
         s.key("pagedown");
     }},
});

}  // namespace

TEST_CASE("A right click on a move opens its notes, and all that is written there is kept") {
    const test::ScratchFolder folder;
    {
        Sitting s(folder);
        try_a_variation(s);
        const Point move = s.driver.reach("1.e4").value().rect.centre();
        s.driver.drag(move, move, SDL_BUTTON_RIGHT);
        s.driver.settle();
        s.set("Comment", "Best by test");
        s.press("New paragraph");
        s.driver.type("100% {sure}");
        s.press("!?");
        s.press("!");
        s.press("+=");
        s.key("right");
        s.key("down");
        s.press("Promote");
        s.key("ctrl+shift+6");
        s.press("Done");
        CHECK(s.find("Comment") == nullptr);
        CHECK(s.shows("Best by test\n\n100% {sure}"));
    }
    Sitting again(folder);
    CHECK(board_moves(again) ==
          "1. e4 $1 $14 ;Best by test\n;\n;100% {sure}\n1... c5 $6 (1... e5) *");
}

TEST_CASE("A comment goes to the move that it was typed at, however the player leaves it") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    try_a_variation(s);
    s.key("ctrl+m");
    s.driver.type("Sicilian");
    s.driver.wait(Millis(1000));
    s.driver.type(" Defence");
    s.press("1.e4");
    CHECK(board_moves(s) == "1. e4 e5 (1... c5 {Sicilian Defence}) *");
    CHECK(s.find("Comment")->value == ControlValue(""));
    s.press("Undo");
    CHECK(board_moves(s) == "1. e4 e5 (1... c5) *");
    s.press("Redo");
    s.key("ctrl+m");
    s.driver.type("Last words");
    s.app().close();
    CHECK(folder.read("current.pgn").find("Last words") != std::string::npos);
}

TEST_CASE("A slip is deleted from the main line, the deletion undone, and the line copied") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    analyse_quietly(s);
    s.move({"e2e4", "e7e5", "e1e2", "b8c6"});
    s.key("left");
    s.key("delete");
    CHECK(board_moves(s) == "1. e4 e5 *");
    CHECK(s.shows("Deleted from 2.♔e2 on."));
    s.press("Undo");
    CHECK(board_moves(s) == "1. e4 e5 2. Ke2 Nc6 *");
    s.key("ctrl+l");
    CHECK(Window::clipboard_text() == "1. e4 e5 2. Ke2 Nc6");
}

TEST_CASE("No key edits a game that is being played") {
    const test::ScratchFolder folder;
    Sitting s(folder, {.versus = Versus::Human});
    s.move({"e2e4"});
    for (const char* key : {"delete", "ctrl+m", "ctrl+shift+1", "ctrl+i", "ctrl+b"}) {
        s.key(key);
    }
    CHECK(s.game().is_on());
    CHECK(board_moves(s) == "1. e4 *");
    CHECK(s.find("Notes") == nullptr);
}

TEST_CASE("An arrow stays with its move, is exported, and goes when it is drawn again") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    analyse_quietly(s);
    s.move({"e2e4"});
    const auto draw = [&s](Square from, Square to) {
        const BoardGeometry board = s.shell.board().geometry();
        s.driver.drag(board.rect_of(from).centre(), board.rect_of(to).centre(), SDL_BUTTON_RIGHT);
        s.driver.settle();
    };
    draw(G1, F3);
    draw(D5, D5);
    s.key("left");
    CHECK(s.app().scene().marks.empty());
    s.key("right");
    CHECK(s.app().scene().marks.size() == 2);
    CHECK(board_moves(s) == "1. e4 {[%csl Gd5] [%cal Gg1f3]} *");
    draw(G1, F3);
    CHECK(board_moves(s) == "1. e4 {[%csl Gd5]} *");
}

TEST_CASE(
    "Names, event, date and result are edited as one step, and a doubtful date is asked about") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    try_a_variation(s);
    s.press("Notes");
    s.press("Names, date and result");
    s.set("White", "Таль, Михаил");
    s.set("Event", "The \"Big\" Cup");
    s.set("Date", "01/02/1960");
    s.press("1-0");
    s.press("Save");
    CHECK(s.shows("Either number could be the month."));
    s.set("Date", "1.2.1960");
    s.press("Save");
    const Tags tags = s.app().game.pgn().tags;
    CHECK(tags.get("White") == "Таль, Михаил");
    CHECK(tags.get("Event") == "The \"Big\" Cup");
    CHECK(tags.get("Date") == "1960.02.01");
    CHECK(tags.get("Result") == "1-0");
    s.key("ctrl+z");
    CHECK(s.app().game.pgn().tags.known("White").empty());
    CHECK(s.app().game.pgn().tags.get("Result") == "*");
}

TEST_CASE(
    "The engine's lines show their depth, open in full, and play to the move that is pressed") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    s.key("ctrl+shift+n");
    s.press("In full");
    s.wait_until([&] { return s.find("Line 1, move 4") != nullptr; });
    CHECK(s.shows("Depth "));
    s.press("Line 1, move 3");
    CHECK(s.game().tree().path_to(s.game().cursor()).size() == 3);
    s.key("ctrl+z");
    CHECK(s.plies() == 0);
}

TEST_CASE("A study opens at its start with its title and paragraphs, and is read with the keys") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    open_study(s);
    CHECK(s.game().cursor() == GameTree::root);
    CHECK(s.shows("Open games\nThe Italian\n"));
    CHECK(s.shows("The oldest opening.\n\nIt aims at f7."));
    for (const char* key : {"right", "right", "right", "right", "down", "right"}) {
        s.key(key);
    }
    CHECK(s.find("3.d4")->value == ControlValue(true));
    s.press("Next chapter");
    CHECK(s.shows("The Scotch"));
    CHECK(s.game().cursor() == GameTree::root);
    s.key("pageup");
    CHECK(s.shows("The Italian"));
    CHECK(folder.names_in("games").empty());
}

TEST_CASE("A Chess960 position keeps its castling, pasted on the board or into the editor") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    s.app().coach.evaluation.switch_in_analysis(false);
    const std::string array = "nrbqnkrb/pppppppp/8/8/8/8/PPPPPPPP/NRBQNKRB w ";
    SDL_SetClipboardText(("FEN: " + array + "KQkq").c_str());
    s.key("ctrl+e");
    s.key("ctrl+v");
    CHECK(s.app().play.editor.obstacle().empty());
    s.key("ctrl+c");
    s.key("ctrl+1");
    s.key("ctrl+v");
    CHECK(to_fen(s.game().position()) == array + "GBgb - 0 1");
}

TEST_CASE("A wide window gives its width to the notes") {
    const test::ScratchFolder folder;
    Sitting s(folder, {}, {1600, 800});
    const float in_play = s.find("Settings")->rect.right() - s.find("Play")->rect.x;
    analyse_quietly(s);
    CHECK(s.find("Settings")->rect.right() - s.find("Play")->rect.x > 1.5F * in_play);
}
