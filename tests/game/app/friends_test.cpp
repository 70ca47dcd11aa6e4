#include <set>

#include "app/play/game_status.hpp"
#include "desk.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

constexpr const char* fools_mate = "f2f3 e7e5 g2g4 d8h4";

void seat_two(test::Desk& desk, GameTerms terms) {
    terms.versus = Versus::Human;
    desk.app.play.new_game_form.open();
    desk.app.play.new_game_form.choices().terms = std::move(terms);
    desk.app.play.new_game_form.start();
}

void wait_for_games(test::Desk& desk, int games) {
    desk.wait_until(
        [&] { return desk.app.friends.score().value_or(FriendsScore{}).games() == games; });
}

std::string headline_at(test::Desk& desk) {
    return status_of(desk.game(), desk.app.preferences.language(), false).headline;
}

void review_at(test::Desk& desk) {
    desk.app.coach.review.open();
    desk.wait_until([&] { return desk.app.coach.review.review().has_value(); });
    desk.wait(10ms);
}

}  // namespace

TEST_CASE("Friends hear their names, and their score follows them from colour to colour") {
    const test::ScratchFolder folder;
    {
        test::Desk desk(folder);
        seat_two(desk, {.names = {"Алёна", "Петя"}});
        CHECK(headline_at(desk) == "Алёна to move");
        desk.play(fools_mate);
        CHECK(headline_at(desk) == "Петя wins");
        desk.app.play.session.rematch();
        desk.play("e2e4 e7e5");
        desk.app.game.send(command::OfferDraw{White});
        desk.app.game.send(command::Answer{true});
        wait_for_games(desk, 2);
        CHECK(desk.app.friends.score().value().text() == "Петя 1½ – ½ Алёна");
    }
    test::Desk next_day(folder);
    seat_two(next_day, {.names = {"алена", "Петя"}});
    wait_for_games(next_day, 2);
    CHECK(next_day.app.scene().plates[White].detail == "½");
    CHECK(next_day.app.scene().plates[Black].detail == "1½");

    seat_two(next_day, {.names = {"Алёна", "Коля"}});
    next_day.play(fools_mate);
    wait_for_games(next_day, 1);
    CHECK(next_day.app.friends.score().value().text() == "Алёна 0 – 1 Коля");
    CHECK(next_day.app.games.library.survey().friends.size() == 2);
}

TEST_CASE("The friend who gives odds gives them in the rematch too") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    seat_two(desk, {.names = {"Маша", "Папа"}, .friend_odds = Odds::Queen, .odds_giver = Black});
    CHECK(desk.game().position().pieces(Queen) == bit(D1));
    desk.app.play.session.rematch();
    CHECK(desk.game().record().players[White].name == "Папа");
    CHECK(desk.game().position().pieces(Queen) == bit(D8));

    seat_two(desk, {.time = TimeControl{10min}, .friend_odds = Odds::FifthOfTime});
    CHECK(desk.game().record().time_left == std::array<Millis, 2>{2min, 10min});
}

TEST_CASE("The odds that the computer gave are not given by a friend") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    seat_two(desk, {.odds = Odds::Queen});
    CHECK(desk.game().position() == Position::start());
}

TEST_CASE(
    "A delay clock waits at each move, keeps none of it, and survives a pause and a restart") {
    const test::ScratchFolder folder;
    const auto left = [](test::Desk& desk, Color side) {
        return desk.game().clock().time_left(side, desk.now.steady);
    };
    {
        test::Desk desk(folder, {.versus = Versus::Human, .time = parse_time_control("1d5")});
        desk.play("e2e4");
        desk.wait(2990ms);
        CHECK(desk.app.scene().plates[Black].delay == 2s);
        desk.play("e7e5");
        CHECK(left(desk, Black) == 60s);

        desk.wait(3990ms);
        desk.app.game.send(command::Pause{});
        desk.wait(30s);
        desk.app.game.send(command::Resume{});
        desk.wait(4s);
        CHECK(left(desk, White) == 57s);
        desk.app.close();
    }
    test::Desk desk(folder);
    CHECK(desk.game().record().players[Black].time == TimeControl{1min, 0s, 5s});
    desk.play("g1f3");
    desk.wait(64s);
    CHECK(desk.game().is_on());
    desk.wait(1s);
    CHECK(desk.game().record().game_end.value().reason == EndReason::FlagFall);
}

TEST_CASE("A delay is written with a d, and needs time on the clock") {
    CHECK(time_control_text(parse_time_control("5d3").value()) == "5d3");
    CHECK_FALSE(parse_time_control("0d3"));
    CHECK_FALSE(parse_time_control("5+3d2"));
}

TEST_CASE("Each friend's mistakes go to their own practice, and the game to both libraries") {
    const test::ScratchFolder folder;
    const bool is_guest_known = GENERATE(true, false);
    test::Desk desk(folder, {.player = "Маша"});
    if (is_guest_known) {
        desk.app.household.add("Петя");
    }
    seat_two(desk, {.names = {"Маша", "Петя"}});
    // White gives the queen away, and Black does not take it.
    desk.play("e2e4 e7e5 d1h5 g8f6 a2a3 a7a6");
    desk.app.game.send(command::Resign{White});
    review_at(desk);
    CHECK(desk.app.friends.newcomer().has_value() != is_guest_known);
    desk.app.friends.add_newcomer();
    desk.wait(10ms);

    const auto movers = [](const PracticeBook& book) {
        std::set<Color> sides;
        for (const MistakeCard& card : book.cards) {
            sides.insert(card.position.side_to_move());
        }
        return sides;
    };
    CHECK(movers(desk.app.learn.mistakes.book()) == std::set{White});

    test::Desk guests(folder, {.player = "Петя"});
    CHECK(movers(guests.app.learn.mistakes.book()) == std::set{Black});
    guests.app.games.library.refresh();
    guests.wait_until([&] { return guests.app.games.library.listing() != nullptr; });
    const std::vector<GameSummary>& games = guests.app.games.library.listing()->games;
    REQUIRE(games.size() == 1);
    CHECK(games.front().player == Black);
    CHECK(games.front().is_reviewed);
}

TEST_CASE("The other friend gets the game and their mistakes through a full disk") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.player = "Маша"});
    const Path theirs = desk.app.household.folder_of(desk.app.household.add("Петя").value());
    seat_two(desk, {.names = {"Петя", "Маша"}});
    desk.is_disk_full = true;
    desk.play(fools_mate);
    review_at(desk);
    desk.app.ask_to_quit();
    CHECK_THAT(desk.notice(), ContainsSubstring("your friend's copy of the game"));

    desk.is_disk_full = false;
    desk.wait(2 * Stores::interval);
    CHECK(pgn_names_in(local_disk(), library_folder(theirs)).value().size() == 1);
    CHECK(Library(theirs).list().games.at(0).is_reviewed);
    CHECK(LibraryChoicesFile(theirs).value().names.contains("Петя"));
    CHECK_FALSE(PracticeStore(theirs).book().cards.empty());
}

TEST_CASE("The review of two friends speaks to the one whose game is on show") {
    const test::ScratchFolder folder;
    test::Desk desk(folder, {.player = "Маша"});
    seat_two(desk, {.names = {"Петя", "Маша"}});
    desk.play(fools_mate);
    review_at(desk);
    ReviewSession& review = desk.app.coach.review;
    CHECK(std::string_view(review.greeting()).starts_with("Well done"));
    review.switch_side();
    CHECK(std::string_view(review.greeting()).starts_with("Everyone loses"));
    CHECK(review.addressed() == White);
    CHECK(review.name_of(Black) == "Маша");
}

TEST_CASE("Pieces face both ways only while two friends play across the screen") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    desk.change([](Settings& settings) { choose_seating(settings, FriendsSeating::FaceToFace); });
    CHECK_FALSE(desk.app.scene().faces_both_ways);
    seat_two(desk, {});
    CHECK(desk.app.scene().faces_both_ways);
    desk.play(fools_mate);
    CHECK_FALSE(desk.app.scene().faces_both_ways);
}

TEST_CASE("Either friend can resign, whoever is to move") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    seat_two(desk, {.names = {"Anna", "Ben"}});
    desk.play("e2e4");
    PlaySession& session = desk.app.play.session;
    session.ask_to_resign();
    CHECK(session.question().value().text == "Does Ben resign?");
    session.ask_other_friend_to_resign();
    CHECK(session.question().value().text == "Does Anna resign?");
    session.answer(true);
    CHECK(headline_at(desk) == "Ben wins");
}

TEST_CASE("Nobody's time runs while a friend asks to take a move back") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    seat_two(desk, {.time = TimeControl{1min, 0s}, .names = {"Anna", "Ben"}});
    desk.play("e2e4 e7e5");
    desk.app.game.send(command::TakeBack{});
    CHECK(desk.app.play.session.question().value().text ==
          "Ben asks to take the move back. Does Anna agree?");
    CHECK_FALSE(desk.game().clock().running());
    desk.app.play.session.answer(false);
    CHECK(desk.game().clock().running() == White);
}

TEST_CASE("Friends who play on from a position of their rematch keep their colours") {
    const test::ScratchFolder folder;
    test::Desk desk(folder);
    seat_two(desk, {.names = {"Anna", "Ben"}});
    desk.play(fools_mate);
    desk.app.play.session.rematch();
    desk.play(fools_mate);
    desk.app.browse(-2);
    desk.app.play.session.play_from_here();
    desk.app.play.new_game_form.start();
    CHECK(desk.game().record().players[White].name == "Ben");
}
