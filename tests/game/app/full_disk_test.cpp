// Whole stories, each on a disk that fills up and is freed again.

#include "desk.hpp"
#include "notation/pgn_reader.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

void free_the_disk(test::Desk& desk) {
    CHECK_THAT(desk.app.saving.warning(), ContainsSubstring("keep trying"));
    desk.is_disk_full = false;
    desk.wait(4s);
    CHECK(desk.app.saving.warning().empty());
    CHECK_THAT(desk.notice(), ContainsSubstring("nothing was lost"));
}

void solve_task(test::Desk& desk, TaskBoard& board) {
    while (!board.is_solved()) {
        board.ask_for_hint();
        desk.wait_until([&] { return board.runner().hint().has_value(); });
        board.on_move(*board.runner().hint());
        desk.wait_until([&] {
            return board.is_solved() || board.runner().state() == TaskRunner::State::Asking;
        });
    }
}

}  // namespace

TEST_CASE("A rated game reaches the stored rating through a full disk") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.rating = 1000});
    desk.hurry_computer();
    desk.play_and_wait("e2e4");
    desk.is_disk_full = true;
    desk.play_and_wait("a2a3");
    desk.app.actions.run(ActionId::Resign);
    desk.app.actions.run(ActionId::AnswerYes);
    desk.wait(10s);
    CHECK(desk.app.play.rater.rating().current().rating < default_rating);
    CHECK(folder.read("rating.txt").empty());

    free_the_disk(desk);
    const RatingFile stored(folder.path());
    REQUIRE(stored.rating().games().size() == 1);
    CHECK(stored.rating().games()[0].opponent_rating == 1000);
    CHECK(stored.rating().games()[0].result == PlayerResult::Loss);
    CHECK(Library(folder.path()).list().games.at(0).plies == 4);
}

TEST_CASE(
    "The coach holds the reply to a blunder, and the takeback is stored through a full disk") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.position = test::after(Position::start(), "e2e4 e7e5 d1h5 g7g6"),
                             .time = TimeControl{5min, 0s}});
    desk.hurry_computer();
    desk.change([](Settings& settings) { settings.coach_mode = true; });
    desk.play("f1c4");
    desk.wait_until([&] { return desk.app.coach.blunder_offer.blunder().has_value(); });
    desk.is_disk_full = true;
    desk.wait(1min);
    CHECK(desk.plies() == 1);
    CHECK(desk.game().is_paused());

    REQUIRE(desk.app.actions.press("Enter"));
    desk.wait(10ms);
    CHECK(desk.plies() == 0);
    CHECK_FALSE(desk.game().is_paused());

    free_the_disk(desk);
    const PgnGame stored = read_first_game(folder.read("current.pgn")).value();
    CHECK(stored.tree.line_end() == GameTree::root);
    CHECK(stored.tags.has("FerzAssisted"));

    desk.play_and_wait("h5e5");
    CHECK(desk.plies() == 2);
}

TEST_CASE("A review and its retry are stored through a full disk") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.position = test::after(Position::start(), "e2e4 e7e5 d1h5 g7g6")});
    desk.hurry_computer();
    desk.play_and_wait("f1c4");
    desk.app.game.send(command::Resign{White});
    desk.is_disk_full = true;
    desk.app.actions.run(ActionId::Review);
    desk.wait_until([&] { return desk.app.coach.review.review().has_value(); });
    desk.app.coach.review.walk_key_moments();
    solve_task(desk, desk.app.coach.key_moments);
    CHECK(folder.read("practice.json").empty());

    free_the_disk(desk);
    const PracticeStore stored(folder.path());
    REQUIRE(stored.book().cards.size() == 1);
    CHECK(to_uci(stored.book().cards[0].played) == "f1c4");
    CHECK(stored.book().cards[0].due > desk.now.wall);
    CHECK_THAT(folder.read("current.pgn"), ContainsSubstring("Bc4 $4"));
}

TEST_CASE("A lesson is stored through a full disk, even if the player quits at once") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    desk.app.learn.lesson.open("fork");
    desk.is_disk_full = true;
    solve_task(desk, desk.app.learn.lesson);
    desk.app.learn.lesson.advance();
    solve_task(desk, desk.app.learn.lesson);
    CHECK_FALSE(desk.app.close().empty());

    if (GENERATE(false, true)) {
        free_the_disk(desk);
    } else {
        desk.is_disk_full = false;
        CHECK(desk.app.close().empty());
    }
    CHECK(LessonProgress(folder.path()).solved(desk.app.learn.lesson.lesson()) == 2);
}
