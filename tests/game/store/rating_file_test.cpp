#include "store/rating_file.hpp"

#include <cerrno>

#include "opponent/odds.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/failing_disk.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;

namespace {

constexpr RatedGame first_win{100, 800, PlayerResult::Win};
constexpr RatedGame second_loss{200, 1040, PlayerResult::Loss};

/// The player has White against level 1000.
GameRecord game_won_by(std::optional<Color> winner, const Position& start = Position::start(),
                       int plies = 2) {
    GameRecord record =
        fresh_game(start, {Player{}, Player{.seat = Seat::Ferz, .rating = 1000}}, 1);
    for (int ply = 0; ply < plies; ++ply) {
        const NodeId end = record.tree.line_end();
        record.tree.add(end, legal_moves(record.tree.position(end))[0]);
    }
    record.game_end = GameEnd{winner ? EndReason::Resignation : EndReason::Agreement, winner};
    return record;
}

std::optional<Unrated> why_unrated(const GameRecord& record) {
    const auto game = as_rated_game(record, 0);
    return game ? std::nullopt : std::optional(game.error());
}

}  // namespace

TEST_CASE("A game is rated from the player's side") {
    CHECK(as_rated_game(game_won_by(White), 5).value() == RatedGame{5, 1000, PlayerResult::Win});
    CHECK(as_rated_game(game_won_by(Black), 5).value().result == PlayerResult::Loss);
    CHECK(as_rated_game(game_won_by(std::nullopt, Position::chess960(7)), 5).value().result ==
          PlayerResult::Draw);
}

TEST_CASE("Games with help, with odds, with a friend or with no moves are not rated") {
    GameRecord record = game_won_by(White);
    record.assisted = true;
    CHECK(why_unrated(record) == Unrated::Assisted);
    record.assisted = false;
    record.players[White].time = TimeControl{Millis(60'000)};
    record.players[Black].time = TimeControl{Millis(30'000)};
    CHECK(why_unrated(record) == Unrated::UnequalTerms);
    record.players[Black].seat = Seat::Person;
    CHECK(why_unrated(record) == Unrated::NotAgainstComputer);
    CHECK(why_unrated(game_won_by(White, with_odds(Position::start(), Black, Odds::Queen))) ==
          Unrated::UnequalTerms);
    CHECK(why_unrated(game_won_by(Black, Position::start(), 0)) == Unrated::BarelyBegun);
}

TEST_CASE("Two windows both add to the rating, and it is there after a restart") {
    const test::ScratchFolder folder;
    RatingFile one(folder.path());
    RatingFile other(folder.path());
    one.record(first_win);
    other.record(second_loss);
    CHECK(folder.read("rating.txt") == "ferz-rating 1\n100 800 win\n200 1040 loss\n");
    CHECK(RatingFile(folder.path()).rating().current().rating == other.rating().current().rating);
}

TEST_CASE("A rating file that an editor on Windows has saved still loads") {
    const test::ScratchFolder folder;
    folder.write("rating.txt",
                 "\xEF\xBB\xBF"
                 "ferz-rating 1\r\n100 800 win\r\n\r\n200\t1040 loss");
    CHECK(RatingFile(folder.path()).rating().games() == std::vector{first_win, second_loss});
}

TEST_CASE("A rating file keeps its notes, and a bad line is named and costs nothing else") {
    const std::string bad = GENERATE("150 800 wi", "150 99999 win", "150 800 win twice");
    const std::string text = "ferz-rating 1\n# note\n100 800 Win # at last\n" + bad;
    const test::ScratchFolder folder;
    folder.write("rating.txt", text);
    RatingFile file(folder.path());
    file.record(second_loss);
    CHECK(file.rating().games() == std::vector{first_win, second_loss});
    const std::vector<StoreProblem> problems = file.take_problems();
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].line == 4);
    CHECK(folder.read("rating.txt") == text + "\n200 1040 loss\n");
}

TEST_CASE("A rating file with no sense in it is set aside, and the player is told") {
    const test::ScratchFolder folder;
    const std::string text = GENERATE("rating\n", "");
    folder.write("rating.txt", text);
    RatingFile file(folder.path());
    CHECK(file.rating().games().empty());
    CHECK(local_disk().read(file.take_problems().at(0).moved_to).value() == text);
}

TEST_CASE("One game that is resigned in two windows is one rated loss") {
    const test::ScratchFolder folder;
    bool full = GENERATE(false, true);
    RatingFile one(folder.path());
    test::FailingDisk disk([&](Disk::Step, const std::string&) { return full ? ENOSPC : 0; });
    RatingFile other(folder.path(), disk);
    const std::uint64_t id = rated_game_id("2026-03-01 18:05:09", 7);
    CHECK(one.record(second_loss, id));
    CHECK(other.record({260, 1040, PlayerResult::Loss}, id) == full);
    full = false;
    REQUIRE(other.flush());
    CHECK(folder.read("rating.txt") == "ferz-rating 1\n200 1040 loss\n");
    CHECK(other.rating().games().size() == 1);

    SECTION("Another game that ends in the same second counts") {
        CHECK(one.record(second_loss, rated_game_id("2026-03-01 18:05:09", 8)));
        CHECK(RatingFile(folder.path()).rating().games().size() == 2);
    }
}

TEST_CASE("A later release's rating file is left as it is") {
    const test::ScratchFolder folder;
    folder.write("rating.txt", "ferz-rating 2\nsomething new\n");
    RatingFile file(folder.path());
    file.record(first_win);
    CHECK(file.rating().games().size() == 1);
    CHECK(folder.read("rating.txt") == "ferz-rating 2\nsomething new\n");
}

TEST_CASE("A rated game that could not be written is written later, once") {
    const Disk::Step failing = GENERATE(Disk::Step::Write, Disk::Step::SyncFolder);
    const test::ScratchFolder folder;
    bool full = true;
    test::FailingDisk disk(
        [&](Disk::Step step, const std::string&) { return full && step == failing ? ENOSPC : 0; });
    RatingFile file(folder.path(), disk);
    file.record(first_win);
    full = false;
    file.record(second_loss);
    CHECK(RatingFile(folder.path()).rating().games() == std::vector{first_win, second_loss});
}
