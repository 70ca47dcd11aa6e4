#include "notation/pgn_reader.hpp"
#include "notation/taken_back.hpp"
#include "support/chess.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

Launch with_an_isolated_pawn() {
    return {.position =
                test::position("r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 10")};
}

Launch with_a_bare_king() {
    return {.position = test::position("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1")};
}

void ask_for_the_plan(Sitting& sitting) {
    sitting.press("Plan");
    sitting.wait_until([&] { return sitting.app().coach.outlook.is_ready(); });
}

void review_move_by_move(Sitting& sitting, std::string_view pgn) {
    sitting.app().game.open(read_first_game(pgn).value(), Autosave::Copy::OnlyHere);
    sitting.key("ctrl+g");
    sitting.press(sitting.language.tr_in("play as", "Black"));
    sitting.wait_until([&] { return sitting.app().coach.review.review().has_value(); });
    sitting.press("Move by move");
}

constexpr std::string_view marked_scholars_mate =
    "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?! {Not the best.} 4. Qxf7# 1-0";

void ask_why_not(Sitting& sitting) {
    review_move_by_move(sitting, marked_scholars_mate);
    sitting.key("left");
    sitting.key("left");
    sitting.move({"d7d6"});
    sitting.wait_until([&] { return sitting.app().coach.show_me.verdict() != nullptr; });
}

void blunder_on_the_analysis_board(Sitting& sitting) {
    sitting.key("ctrl+a");
    sitting.move({"e2e4", "e7e5", "f1a6"});
    sitting.wait_until([&] { return sitting.app().coach.remark.judgement() != nullptr; });
}

void stalemate_before_the_coach(Sitting& sitting) {
    sitting.app().preferences.change([](Settings& settings) { settings.coach_mode = true; });
    sitting.move({"g1g6"});
    sitting.wait_until([&] { return sitting.app().coach.blunder_offer.blunder().has_value(); });
}

bool has_arrow(const BoardScene& scene, MarkColor color) {
    return std::ranges::any_of(
        scene.marks, [&](const Mark& mark) { return mark.color == color && mark.from != mark.to; });
}

const test::TourStops coach_question_stops({
    {"the coach's outlook", ask_for_the_plan, with_an_isolated_pawn()},
    {"the coach's word on a dragged move", blunder_on_the_analysis_board},
    {"the coach's answer to why not", ask_why_not},
    {"the coach's warning of stalemate", stalemate_before_the_coach, with_a_bare_king()},
});

}  // namespace

TEST_CASE("One button tells who stands better and draws both plans, until the player moves") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, with_an_isolated_pawn());
    ask_for_the_plan(sitting);
    CHECK(sitting.shows("You have an isolated pawn on d4"));
    CHECK((sitting.shows("Your plan is to") && sitting.shows("Black's plan is to")));
    const BoardScene scene = sitting.app().scene();
    CHECK((has_arrow(scene, MarkColor::Green) && has_arrow(scene, MarkColor::Blue)));
    CHECK(std::ranges::count(scene.marks, square_mark(Mark::Shape::Fill, D4, MarkColor::Yellow)) ==
          1);
    CHECK(sitting.game().record().assisted);

    sitting.move({"f1e1"});
    CHECK(sitting.app().navigator.shows(Tab::Play));
    CHECK(sitting.plies() >= 1);
}

TEST_CASE("In a review the plans follow the board, and the last move can be asked about") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    review_move_by_move(sitting, marked_scholars_mate);
    sitting.key("left");
    ask_for_the_plan(sitting);
    CHECK(sitting.shows("mate in 1 move"));
    sitting.key("left");
    sitting.wait_until([&] { return sitting.shows("Show the threat"); });
    sitting.press("What was 3.♕h5 for?");
    sitting.wait_until([&] { return sitting.app().coach.show_me.verdict() != nullptr; });
    CHECK(sitting.app().coach.show_me.verdict()->move() == Move(D1, H5));
    sitting.key("escape");
    sitting.key("escape");
    CHECK(sitting.app().navigator.shows(sitting.app().coach.review));
}

TEST_CASE("A move that is dragged in a review is judged, and the game stays as it was") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    ask_why_not(sitting);
    CHECK((sitting.shows("Blunder") && sitting.shows("mate")));
    CHECK(sitting.plies() == 7);
}

TEST_CASE("The analysis board tells what comes of a move, unless its evaluation is off") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    blunder_on_the_analysis_board(sitting);
    CHECK(sitting.shows("2.♗a6 · Blunder"));
    sitting.press("Evaluation and best lines");
    CHECK_FALSE(sitting.shows("Blunder"));
}

TEST_CASE("Another program's mark is told apart from the coach's verdict") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    review_move_by_move(sitting, marked_scholars_mate);
    sitting.key("left");
    CHECK(sitting.shows("3...♘f6 · Blunder"));
    CHECK(sitting.shows("The mark ?! came with the game"));
    sitting.key("escape");
    CHECK(sitting.shows("Not the best.\nCoach:\n"));
}

TEST_CASE("The coach warns before a stalemate, and the record keeps the move that was withdrawn") {
    const test::ScratchFolder folder;
    Sitting sitting(folder, with_a_bare_king());
    stalemate_before_the_coach(sitting);
    REQUIRE(sitting.game().is_on());
    CHECK(sitting.app().scene().pieces[G6] == WhiteQueen);
    SECTION("taken back") {
        sitting.press(sitting.language.tr_in("coach", "Take it back"));
        sitting.move({"g1g7"});
        CHECK(sitting.game().record().game_end.value().reason == EndReason::Checkmate);
        CHECK(taken_back_moves(sitting.game().tree()) ==
              std::vector{TakenBackMove{GameTree::root, Move(G1, G6)}});
    }
    SECTION("kept") {
        sitting.press(sitting.language.tr_in("coach", "Keep it"));
        CHECK(sitting.game().record().game_end.value().reason == EndReason::Stalemate);
    }
}
