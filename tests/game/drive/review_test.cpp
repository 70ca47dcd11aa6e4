#include "notation/pgn_reader.hpp"
#include "tour.hpp"

using namespace ferz;
using namespace std::chrono_literals;
using test::Sitting;

namespace {

/// Black, who is at the top of the board, walks into the scholar's mate.
void review_as(Sitting& sitting, const char* side) {
    sitting.app().game.open(read_first_game("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0").value(),
                            Autosave::Copy::OnlyHere);
    sitting.key("ctrl+g");
    if (side != nullptr) {
        sitting.press(sitting.language.tr_in("play as", side));
    }
    sitting.wait_until([&] { return sitting.app().coach.review.review().has_value(); });
}

void go_to_key_moment(Sitting& sitting) {
    review_as(sitting, "Black");
    sitting.press(
        sitting.language.plural("Go through {} key moment", "Go through {} key moments", 1));
}

void ask_to_be_shown(Sitting& sitting) {
    go_to_key_moment(sitting);
    sitting.press("Tell me");
    sitting.press("Show me");
}

const test::TourStops review_stops({
    {"the review's question", [](Sitting& s) { review_as(s, nullptr); }},
    {"the review's story", [](Sitting& s) { review_as(s, "Black"); }},
    {"the review's moves",
     [](Sitting& s) {
         review_as(s, "Black");
         s.press("Move by move");
         s.key("left");
     }},
    {"the review's key moment", go_to_key_moment},
    {"the review's key moment, told",
     [](Sitting& s) {
         go_to_key_moment(s);
         s.press("Tell me");
     }},
    {"the review's key moment, mended",
     [](Sitting& s) {
         go_to_key_moment(s);
         s.move({"g7g6"});
         s.wait_until([&] { return s.app().coach.key_moments.is_solved(); });
     }},
    {"the review's line on the board", ask_to_be_shown},
    {"the review's tried move",
     [](Sitting& s) {
         ask_to_be_shown(s);
         s.key("left");
         s.move({"a7a6"});
     }},
});

}  // namespace

TEST_CASE("The review asks whose game it is, and keeps only that side's mistakes") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    review_as(sitting, nullptr);
    CHECK(sitting.shows("Which side did you play?"));
    CHECK(sitting.app().learn.mistakes.book().games.empty());

    const std::string answer = GENERATE("White", "Black", "This is not my game");
    sitting.press(answer);
    const bool sees_black = answer == "Black";
    sitting.press(sees_black ? "See the game from White's side" : "See the game from Black's side");
    CHECK(sitting.shows("Try again") == !sees_black);
    CHECK(sitting.app().learn.mistakes.book().cards.size() == (sees_black ? 1 : 0));
}

TEST_CASE("The review knows the player by name") {
    const test::ScratchFolder folder;
    LibraryChoicesFile(folder.path()).set_name("Masha", true);
    Sitting sitting(folder);
    sitting.app().game.open(
        read_first_game("[White \"Petya\"]\n[Black \"masha\"]\n\n1. e4 f6 2. d4 g5 3. Qh5# 1-0")
            .value(),
        Autosave::Copy::OnlyHere);
    sitting.key("ctrl+g");
    sitting.wait_until([&] { return sitting.shows("key moment"); });
    CHECK(sitting.app().coach.review.side() == Black);
    CHECK(sitting.game().record().bottom == Black);
}

TEST_CASE("The story counts each side's moves, and links to the lesson") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    review_as(sitting, "Black");
    CHECK(sitting.shows("Blunder: 1 · 0"));
    const auto link = std::ranges::find_if(sitting.driver.controls(), [](const Control& control) {
        return control.label.starts_with("Lesson: ");
    });
    REQUIRE(link != sitting.driver.controls().end());
    sitting.press(std::string(link->label));
    CHECK(sitting.app().navigator.shows(sitting.app().learn.lesson));
}

TEST_CASE("A key moment asks before it tells, and takes any move that is as good") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    go_to_key_moment(sitting);
    CHECK(sitting.shows("Move 3. You moved the knight to f6."));
    CHECK_FALSE(sitting.shows("mate"));

    sitting.move({GENERATE("g7g6", "d8e7")});
    sitting.wait_until([&] { return sitting.shows("Yes, that is better!"); });
    CHECK_FALSE(sitting.shows("mate"));
    sitting.press("What was wrong in the game?");
    CHECK(sitting.shows("mate"));
    CHECK(sitting.app().scene().position == sitting.app().coach.key_moments.judgement().position);
    CHECK(sitting.app().learn.mistakes.book().cards.at(0).streak == 1);
    sitting.press("Finish");
    CHECK(sitting.app().navigator.shows(sitting.app().coach.review));
    sitting.press("Finish");
    CHECK(sitting.app().navigator.shows(Tab::Play));
}

TEST_CASE("Show me plays the answer, then the better line, and returns") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    ask_to_be_shown(sitting);
    const auto board = [&] { return sitting.app().scene().position.value(); };
    CHECK(board().piece_on(F6) == BlackKnight);
    sitting.press("Next step");
    CHECK(is_checkmate(board()));
    CHECK(sitting.shows("The opponent's answer"));

    sitting.press("What was better?");
    CHECK(board().piece_on(G8) == BlackKnight);
    while (sitting.find("Next step") != nullptr) {
        sitting.press("Next step");
    }
    CHECK(sitting.shows("What was better"));
    sitting.press("Got it");
    CHECK(sitting.app().navigator.shows(sitting.app().coach.key_moments));
    CHECK(sitting.plies() == 7);
}

TEST_CASE("A move tried during Show me is answered, and the explanation goes on where it was") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    ask_to_be_shown(sitting);
    sitting.press("Previous step");
    sitting.move({"a7a6"});
    sitting.wait_until([&] { return sitting.shows("mate"); });
    CHECK(sitting.app().scene().pieces[A6] == BlackPawn);
    sitting.press("Back to the explanation");
    CHECK(sitting.shows("This is the position before the move."));
}
