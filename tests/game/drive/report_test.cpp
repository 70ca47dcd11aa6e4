#include "app/games/library_report.hpp"
#include "tour.hpp"

using namespace ferz;
using test::Sitting;

namespace {

/// Olga has Black, and gives her queen away with her fourth move. The notes are a review's.
std::string lost_sicilian(int number) {
    const char file = "dbgh"[number % 4];
    return fmt::format(
        "[White \"Rival {0}\"]\n[Black \"olga\"]\n[Date \"2026.05.{0}\"]\n\n"
        "1. e4 {{[%eval 0.3]}} c5 {{[%eval 0.3]}} 2. Nf3 {{[%eval 0.3]}} Qb6 {{[%eval 0.6]}} 3. "
        "{1}3 {{[%eval 0.5]}} "
        "Qb4 {{[%eval 0.9]}} 4. c3 {{[%eval 0.9]}} Qxc3 $4 {{[%eval 9] [%coach 4] [%fault 38.2 "
        "hangs-piece hanging-piece] [%coach end]}} "
        "(4... Qb6 {{[%coach line 1]}}) 5. Nxc3 {{[%eval 9]}} 1-0\n\n",
        number + 10, file);
}

std::string olgas_games() {
    std::string games;
    for (int number = 0; number < 6; ++number) {
        games += lost_sicilian(number);
        games += fmt::format(
            "[White \"Friend {}\"]\n[Black \"olga\"]\n[Date \"2026.04.01\"]\n\n1. e4 e6 0-1\n\n",
            number);
    }
    return games +
           "[White \"olga\"]\n[Black \"Petr\"]\n\n1. d4 d5 1/2-1/2\n\n[White \"olga\"]\n[Black "
           "\"Petr\"]\n\n1. c4 *\n";
}

void open_olgas_report(Sitting& sitting) {
    sitting.folder.write("games/olga.pgn", olgas_games());
    sitting.press("Games");
    sitting.press("Yes");
    sitting.press("Report");
}

void open_nobodys_report(Sitting& sitting) {
    sitting.folder.write("games/olga.pgn", olgas_games());
    sitting.press("Games");
    sitting.press("No");
    sitting.press("Report");
}

test::Stop report_part(const std::string& name, const char* part) {
    return {name, [part](Sitting& s) {
                open_olgas_report(s);
                s.press(s.language.tr_in("report", part));
            }};
}

const test::TourStops report_stops({
    {"the report's advice", open_olgas_report},
    report_part("the report's openings", "Openings"),
    report_part("the report's accuracy", "Accuracy"),
    {"the report's choice of games",
     [](Sitting& s) {
         open_olgas_report(s);
         s.press("Your games");
     }},
    {"the report on nobody's games", open_nobodys_report},
});

}  // namespace

TEST_CASE("The report says what a player does wrong most, and leads to that move of each game") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_olgas_report(sitting);
    CHECK(sitting.shows("In 13 games you scored 50%: 6 wins, 1 draw, 6 losses."));
    CHECK(sitting.shows("too few games"));
    CHECK(sitting.shows("To work on: undefended piece\nThis went wrong 6 times in 6 games"));

    sitting.press("Show 6 games");
    CHECK(sitting.app().games.library.list().shown_count() == 6);
    sitting.press("Rival 12 – olga");
    sitting.press("Open");
    CHECK((sitting.game().tree().move(sitting.game().cursor()) == Move(B4, C3)));
}

TEST_CASE("A finding offers the player's own positions to try again, and its lesson") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_olgas_report(sitting);
    // Two of the six games repeat another's position.
    sitting.press("Try 4 positions again");
    CHECK(sitting.shows("White moved the pawn to c3. You took White's pawn on c3 with the queen."));
    CHECK(sitting.shows("Your opponent: Rival 1"));
    sitting.move({"b4b6"});
    sitting.wait_until([&] { return sitting.app().learn.exercises.is_solved(); });
    sitting.key("escape");

    const std::string_view id = lesson_for(Theme::HangingPiece);
    sitting.press("Lesson: " + sitting.app().learn.lesson.title_of(id));
    CHECK(sitting.app().navigator.shows(sitting.app().learn.lesson));
    CHECK(sitting.app().learn.lesson.lesson().id == id);
}

TEST_CASE("The report names the opening that a player loses with, and drills it") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_olgas_report(sitting);
    CHECK(
        sitting.shows("Most points lost: Sicilian Defense\nAs Black you score 0% in it (0 wins, 0 "
                      "draws, 6 losses)"));
    sitting.press("Drill this opening");
    REQUIRE(sitting.app().navigator.shows(sitting.app().repertoire.drill));
    sitting.wait_until([&] { return sitting.app().scene().pieces[E4] == WhitePawn; });
    sitting.move({"c7c5"});
    sitting.wait_until([&] { return sitting.app().scene().pieces[F3] == WhiteKnight; });
    RepertoireDrill& drill = sitting.app().repertoire.drill;
    drill.advance();
    while (drill.stage() != RepertoireDrill::Stage::Done) {
        sitting.wait_until([&] { return drill.awaits_player(); });
        drill.ask_for_hint();
        drill.ask_for_hint();
        const Mark arrow = sitting.app().scene().marks.back();
        drill.on_move({arrow.from, arrow.to});
    }
    sitting.driver.settle();
    CHECK(sitting.app().repertoire.shelf.is_empty());
    sitting.press("Add to your repertoire");
    CHECK(sitting.app().repertoire.shelf.repertoire().of(Black)->chapters().size() == 1);
}

TEST_CASE("The report, Today and Your mistakes give one diagnosis") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_olgas_report(sitting);
    CHECK(sitting.shows("undefended piece\nThis went wrong 6 times"));
    sitting.press("Learn");
    CHECK(sitting.shows("Your weak spot: Undefended piece"));
    sitting.press("Your mistakes");
    CHECK(sitting.shows("Undefended piece: 6 times"));
}

TEST_CASE(
    "Imported games set the first rating, and the report can be of one speed or another name") {
    const test::ScratchFolder folder;
    std::string games;
    for (int game = 0; game < 9; ++game) {
        games += fmt::format(
            "[White \"olga\"]\n[Black \"{}\"]\n[Date \"2026.05.1{}\"]\n[WhiteElo \"1520\"]\n"
            "[TimeControl \"{}\"]\n[Termination \"Time forfeit\"]\n\n1. e4 e5 {}\n\n",
            game < 2 ? "Petr" : "Vera" + std::to_string(game), game, game < 4 ? "180" : "900+10",
            game < 4 ? "0-1" : "1-0");
    }
    folder.write("games/olga.pgn", games);
    Sitting sitting(folder);
    sitting.press("Games");
    sitting.press("Yes");
    CHECK(shown_rating(sitting.app().play.rater.rating().current()) == 1520);
    sitting.press("Report");
    CHECK(sitting.shows("Games lost on time"));
    sitting.press("Your games");
    sitting.press("Rapid");
    CHECK(sitting.shows("In 5 games you scored 100%"));
    CHECK_FALSE(sitting.shows("Games lost on time"));

    sitting.press("Your games · Rapid");
    sitting.press("Petr");
    CHECK(sitting.shows("In 2 games you scored 100%"));
    sitting.press("Review all");
    sitting.wait_until([&] {
        const auto report = sitting.app().games.report.report();
        return report && report->figures.accuracy.games == 2;
    });
    CHECK(sitting.app().games.library.survey().to_review.size() == 7);
}

TEST_CASE("A review may take only the latest games, or those that a search shows") {
    const test::ScratchFolder folder;
    std::string games;
    for (int game = 0; game < 22; ++game) {
        games += fmt::format(
            "[White \"olga\"]\n[Black \"{}\"]\n[Date \"2026.05.{:02}\"]\n\n1. e4 1-0\n\n",
            game == 0 ? "Petr" : "Vera", game + 1);
    }
    folder.write("games/olga.pgn", games);
    Sitting sitting(folder);
    sitting.press("Games");
    const ReviewAll& review = sitting.app().games.review_all;
    sitting.press("Review the latest 20");
    sitting.wait_until([&] { return !review.is_on() && review.left() == 2; });
    sitting.set("Search: name, opening, date", "Petr");
    sitting.press("Review these games");
    sitting.wait_until([&] { return !review.is_on() && review.left() == 1; });
    CHECK(review.total() == 22);
}

TEST_CASE("An imported game has no rematch, and its review's notes speak to the player") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_olgas_report(sitting);
    sitting.press("Show 6 games");
    sitting.press("Rival 12 – olga");
    sitting.press("Open");
    sitting.key("end");
    CHECK_FALSE(sitting.app().actions.applies(ActionId::Rematch));
    CHECK_FALSE(sitting.shows("Rematch"));
    sitting.app().coach.review.open();
    sitting.wait_until([&] { return sitting.app().coach.review.review().has_value(); });
    const GameTree& tree = sitting.game().tree();
    CHECK_THAT(tree.annotation(tree.step(GameTree::root, 8)).comment,
               ContainsSubstring("You") || ContainsSubstring("your"));
}

TEST_CASE("A bar of the report opens the games that it counts") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_olgas_report(sitting);
    sitting.press("Openings");
    CHECK(sitting.shows("French Defense | 6 wins, 0 draws, 0 losses"));
    sitting.press("French Defense");
    CHECK(sitting.app().games.library.list().shown_count() == 6);
    CHECK(sitting.shows("Friend 3"));
    sitting.press("Report");
    sitting.press("As White");
    CHECK(sitting.app().games.library.list().shown_count() == 1);
}

TEST_CASE("The report fills in while its games are reviewed") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_olgas_report(sitting);
    sitting.press("Accuracy");
    CHECK(sitting.shows("Opening: "));
    const std::string before = sitting.page();
    sitting.press("Review all");
    sitting.wait_until([&] {
        return !sitting.app().games.review_all.is_on() &&
               sitting.app().games.report.report()->figures.accuracy.games == 13;
    });
    CHECK_FALSE(sitting.shows("Review all"));
    CHECK(sitting.page() != before);
}

TEST_CASE("A report on games that nobody has claimed asks for the player's name") {
    const test::ScratchFolder folder;
    Sitting sitting(folder);
    open_nobodys_report(sitting);
    sitting.press("Choose your name");
    sitting.press("olga");
    sitting.key("escape");
    CHECK(sitting.shows("In 13 games"));
}
