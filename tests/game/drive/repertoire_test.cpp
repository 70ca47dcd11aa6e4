#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

constexpr std::string_view stored_repertoire = R"({"version": 1, "lines": [
    {"side": "white", "moves": "e2e4 e7e5 g1f3"}, {"side": "white", "moves": "e2e4 c7c5 c2c3"}]})";

void open_explorer(Sitting& s) {
    s.app().coach.evaluation.switch_in_analysis(false);
    s.key("ctrl+shift+n");
    s.press("Explorer");
}

void open_repertoire(Sitting& s) {
    s.key("ctrl+3");
    s.press("Your repertoire");
}

void open_stored_repertoire(Sitting& s) {
    s.folder.write("repertoire.json", stored_repertoire);
    s.wait_until([&] { return !s.app().repertoire.shelf.is_empty(); });
    open_repertoire(s);
}

void play_and_await_reply(Sitting& s, std::string_view move) {
    s.move({move});
    s.wait_until([&] { return s.app().repertoire.drill.awaits_player(); });
}

const test::TourStops repertoire_stops({
    {"the explorer",
     [](Sitting& s) {
         s.app().coach.evaluation.switch_in_analysis(false);
         s.app().game.open(read_first_game("1. e4 e5 (1... c5) 2. Nf3").value(),
                           Autosave::Copy::KeptElsewhere);
         s.key("left");
         s.press("Explorer");
     }},
    {"an empty repertoire", open_repertoire},
    {"a repertoire", open_stored_repertoire},
    {"a chapter of the repertoire",
     [](Sitting& s) {
         open_stored_repertoire(s);
         const RepertoireShelf& shelf = s.app().repertoire.shelf;
         s.press(shelf.title_of(*shelf.listed().front()));
     }},
    {"the gaps of a repertoire",
     [](Sitting& s) {
         open_stored_repertoire(s);
         s.press("Gaps");
     }},
    {"a new line of the repertoire",
     [](Sitting& s) {
         s.app().repertoire.shelf.add(
             {chapter_of(read_first_game("1. d4 {Centre.} d5 2. c4").value(), White)});
         open_repertoire(s);
         s.press("Repeat the lines");
     }},
    {"a drill of the repertoire",
     [](Sitting& s) {
         open_stored_repertoire(s);
         s.press("Repeat the lines");
     }},
    {"a line played through",
     [](Sitting& s) {
         open_stored_repertoire(s);
         s.press("Repeat the lines");
         play_and_await_reply(s, "e2e4");
         s.move({"g1f3"});
     }},
});

std::string game_against_ferz(int seed, const char* moves) {
    return fmt::format(
        "[White \"Player {0}\"]\n[FerzVersion \"1\"]\n[FerzSeed \"{0}\"]\n[FerzBlackLevel "
        "\"800\"]\n\n{1}\n\n",
        seed, moves);
}

}  // namespace

TEST_CASE(
    "The explorer shows how the player's own games went, beside people's choice and the score",
    "[long]") {
    const test::ScratchFolder folder;
    folder.write("games/mine.pgn", game_against_ferz(1, "1. f3 e5 2. g4 Qh4# 0-1") +
                                       game_against_ferz(2, "1. f3 e5 2. Kf2 1-0") +
                                       game_against_ferz(3, "1. e4 c5 1/2-1/2"));
    Sitting s(folder);
    open_explorer(s);
    CHECK(s.shows("f3 | You won 1, drew 0 and lost 1. People choose it: "));
    CHECK(s.shows("e4 | You won 0, drew 1 and lost 0. People choose it: "));
    const std::string at_first_rating = s.find("e4")->detail;
    s.set("People's rating", "2400");
    CHECK(s.find("e4")->detail != at_first_rating);
    s.press("f3");
    s.press("e5");
    s.wait_until([&] { return s.shows("Blunder, #-1."); });
    CHECK(s.find("g4")->detail.find("Blunder, #-1.") != std::string::npos);
    s.press("As Black");
    CHECK(s.game().record().bottom == Black);
    CHECK(s.shows("None of your games with this colour went on from here."));
}

TEST_CASE("A line is marked on the board, drilled, and comes back on the schedule", "[long]") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    open_repertoire(s);
    s.press("As Black");
    s.press("Add a line");
    CHECK_FALSE(s.find("Add to my repertoire")->enabled);
    s.move({"e2e4", "c7c6", "d2d4", "d7d5"});
    s.press("Add to my repertoire");
    s.press("Remove from my repertoire");
    s.press("Undo");
    s.key("left");
    CHECK(s.shows("d5 | In your repertoire."));

    open_repertoire(s);
    CHECK(s.shows("1.e4 c6 2.d4 d5"));
    CHECK(s.shows("1 line is due."));
    s.press("Repeat the lines");
    CHECK(s.shows("A new line. Your move here is 1...c6."));
    s.press("Next move");
    s.wait_until([&] { return s.shows("Your move here is 2...d5."); });
    play_and_await_reply(s, "d7d5");
    play_and_await_reply(s, "c7c6");
    s.move({"d7d5"});
    CHECK(s.shows("You know this line. It will come back in 1 day."));
    s.press("Finish");
    CHECK(s.shows("The next line is due in 1 day."));

    s.press("Repeat the lines");
    s.wait_until([&] { return s.app().repertoire.drill.awaits_player(); });
    s.move({"e7e5"});
    CHECK(s.shows("That move can be played, but it is not the one that you prepared."));
    play_and_await_reply(s, "c7c6");
    s.move({"d7d5"});
    CHECK(s.shows("This line will come back tomorrow."));
    s.press("Play on");
    s.press("Start the game");
    CHECK(s.plies() >= 4);
    CHECK(s.game().record().players[White].character.has_value());
}

TEST_CASE("A repertoire is imported once, with word of what could not be read") {
    const test::ScratchFolder folder;
    folder.write("lines.pgn", "1. d4 d5 (1... Nf6 2. Bg5) 2. c4 *\n\n1. e4 Ke7 *\n");
    Sitting s(folder);
    open_repertoire(s);
    for (const char* outcome : {"2 lines were added", "There was no new line"}) {
        s.press("Import lines");
        s.press("lines.pgn");
        CHECK(s.shows(outcome));
        CHECK(s.shows("Game 2, line 3, “Ke7”"));
        s.key("escape");
    }
    CHECK(s.shows("1.d4 d5 2.c4"));
}

TEST_CASE("A study is imported, a chapter learnt, its worst gap closed, and all exported",
          "[long]") {
    const test::ScratchFolder folder;
    folder.write(
        "study.pgn",
        "[ChapterName \"Scotch %s {}\"]\n\n1. e4 {Take the centre.} e5 2. Nf3 Nc6 3. d4 *\n\n"
        "[ChapterName \"Slav\"]\n[Orientation \"black\"]\n\n1. d4 d5 2. c4 c6 *\n");
    folder.write("games/mine.pgn", game_against_ferz(1, "1. e4 a6 2. d4 1-0") +
                                       game_against_ferz(2, "1. e4 e5 2. Qh5 1-0"));
    Sitting s(folder);
    open_repertoire(s);
    s.press("Import lines");
    s.press("study.pgn");
    CHECK(s.shows("2 lines were added"));
    CHECK_FALSE(s.shows("Slav"));

    s.press("Scotch %s {}");
    s.press("Learn this chapter");
    CHECK(s.shows("Take the centre."));
    s.press("Skip");
    play_and_await_reply(s, "e2e4");
    s.move({"f1a6"});
    CHECK(s.shows("That is not the move that you prepared, and it is a bad one."));

    open_repertoire(s);
    s.press("Gaps");
    s.wait_until(
        [&] { return s.shows("Answer with") && s.shows("Where your games left the repertoire"); });
    CHECK(s.shows("You met this move in 1 game."));
    CHECK(s.shows("You played this in 1 game, but had prepared 2.♘f3."));
    const GapFinder& gaps = s.app().repertoire.gaps;
    const RepertoireGap worst = gaps.worst_gaps().front();
    const double covered = gaps.coverage()->covered;
    s.press(std::ranges::find_if(s.driver.controls(), [](const Control& control) {
                return control.label.starts_with("Answer with");
            })->label);
    CHECK(gaps.coverage()->covered == Approx(covered + worst.share));

    open_repertoire(s);
    s.press("Export the repertoire");
    s.set("File name or path", "out.pgn");
    s.press("Save");
    CHECK_THAT(folder.read("out.pgn"), ContainsSubstring("{Take the centre.}") &&
                                           ContainsSubstring("[Orientation \"black\"]"));
}

TEST_CASE("An opened study joins the repertoire under its colours, which the player can correct") {
    const test::ScratchFolder folder;
    folder.write("study.pgn",
                 "[ChapterName \"Black: Caro-Kann\"]\n\n1. e4 c6 2. d4 (2. Nf3 d5 {Strike at "
                 "once.}) 2... d5 *\n\n"
                 "[ChapterName \"Slav\"]\n\n1. d4 d5 2. c4 c6 *\n");
    Sitting s(folder);
    s.key("ctrl+o");
    s.press("study.pgn");
    s.press("Add to your repertoire");
    CHECK_FALSE(s.shows("Caro-Kann"));
    s.press("Slav");
    s.press("Make it a chapter for Black");
    s.press("Back");
    CHECK(s.app().repertoire.shelf.listed().size() == 2);
    s.press("Black: Caro-Kann");
    CHECK(s.shows("Strike at once."));
    s.press(s.app().repertoire.chapter.branch(1).moves);
    CHECK(s.shows("Line 1 of 1"));
    CHECK(s.shows("Black: Caro-Kann"));
}

TEST_CASE("A gap stands on the board, takes the player's own answer, and that can be undone") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    open_stored_repertoire(s);
    s.press("Gaps");
    const RepertoireModels& models = s.app().repertoire;
    const std::string before = models.shelf.listed().front()->pgn();
    s.press("1.e4 e6");
    CHECK(s.app().scene().pieces[E6] == BlackPawn);
    s.move({"b2b3"});
    CHECK(s.shows("Added to your repertoire: 1.e4 e6 2.b3"));
    CHECK(models.shelf.listed().size() == 3);
    s.press("Undo");
    CHECK(models.shelf.listed().size() == 2);
    CHECK(models.shelf.listed().front()->pgn() == before);
    CHECK(s.shows("1.e4 e6"));
}

TEST_CASE("The answer to a gap leads back into the repertoire, and is for its colour alone") {
    const test::ScratchFolder folder;
    folder.write("games/mine.pgn",
                 game_against_ferz(1, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. d3 Bc5 1-0") +
                     game_against_ferz(2, "1. e4 e5 2. Qh5 1-0"));
    Sitting s(folder);
    const SharedChapter italian =
        chapter_of(read_first_game(
                       "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 (3... Nf6 4. d3 Be7 5. O-O) 4. c3 Nf6 5. d3")
                       .value(),
                   White);
    s.app().repertoire.shelf.add({italian});
    open_repertoire(s);
    s.press("Gaps");
    s.wait_until([&] { return s.shows("Where your games left the repertoire"); });
    s.press("1.e4 e5 2.♕h5");
    CHECK_FALSE(s.shows("Answer with"));
    s.press("1.e4 e5 2.♘f3 ♘c6 3.♗c4 ♘f6 4.d3 ♗c5");
    s.press("Answer with 5.c3");
    s.press("Undo");
    CHECK(s.app().repertoire.shelf.listed().front()->pgn() == italian->pgn());
}

TEST_CASE("Back from the board leads to the chapter, with what was added there") {
    const test::ScratchFolder folder;
    Sitting s(folder);
    open_stored_repertoire(s);
    const RepertoireModels& models = s.app().repertoire;
    s.press(models.shelf.title_of(*models.shelf.listed().front()));
    s.press("Open it on the board");
    s.move({"b8c6", "f1b5"});
    s.press("Add to my repertoire");
    s.press("Back");
    CHECK(s.app().navigator.shows(models.chapter));
    CHECK(s.shows("3.♗b5"));
}

TEST_CASE("Today has a step for the lines that are due") {
    const test::ScratchFolder folder;
    folder.write("repertoire.json", stored_repertoire);
    Sitting s(folder);
    s.app().play.rater.start_from(1600);
    s.key("ctrl+3");
    CHECK(s.shows("Repeat your openings | 2 lines of your repertoire"));
    s.press("Repeat your openings");
    play_and_await_reply(s, "e2e4");
    s.move({s.app().scene().pieces[E5] == BlackPawn ? "g1f3" : "c2c3"});
    s.key("ctrl+3");
    CHECK(s.shows("Repeat your openings | 1 line of your repertoire"));
}

TEST_CASE("The next file is looked for beside the last, after a restart too") {
    const test::ScratchFolder folder;
    folder.write("downloads/lines.pgn", "1. d4 d5 2. c4 *\n");
    for (const char* name : {"downloads/lines.pgn", "lines.pgn"}) {
        Sitting s(folder);
        open_repertoire(s);
        s.press("Import lines");
        s.set("File name or path", name);
        s.key("enter");
        CHECK_FALSE(s.shows("Cannot open"));
        CHECK(s.shows("1.d4 d5 2.c4"));
    }
}

TEST_CASE("The review says where the game left the repertoire") {
    const test::ScratchFolder folder;
    folder.write("repertoire.json", stored_repertoire);
    Sitting s(folder, {.versus = Versus::Human});
    s.move({"e2e4", "e7e5", "d1h5", "e8e7", "h5e5"});
    s.press("Review the game");
    s.press("White");
    s.wait_until([&] { return s.app().coach.review.review().has_value(); });
    CHECK(s.shows("You left your repertoire with 2.♕h5. You had prepared 2.♘f3."));
}
