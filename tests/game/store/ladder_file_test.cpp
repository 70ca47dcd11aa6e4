#include "store/ladder_file.hpp"

#include "play/new_game.hpp"
#include "rules/move_generation.hpp"
#include "store/rating_file.hpp"
#include "store/saved_game.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;

namespace {

constexpr Character stored_fox = *character_with_id("fox");

GameRecord win_over_fox(Odds odds = Odds::None, const Position& start = {}, int plies = 2) {
    GameRecord record = new_game(
        {.rating = stored_fox.rating, .odds = odds, .character = stored_fox}, GameTree(start), 1);
    for (int ply = 0; ply < plies; ++ply) {
        const NodeId end = record.tree.line_end();
        record.tree.add(end, legal_moves(record.tree.position(end))[0]);
    }
    record.game_end = GameEnd{EndReason::Resignation, White};
    return record;
}

}  // namespace

TEST_CASE("A win at odds counts as helped, and one from a set-up position does not count") {
    CHECK(as_ladder_game(win_over_fox()).value().result == PlayerResult::Win);
    CHECK_FALSE(as_ladder_game(win_over_fox()).value().had_help);
    CHECK_FALSE(as_ladder_game(win_over_fox(Odds::None, Position::chess960(7))).value().had_help);
    CHECK(as_ladder_game(win_over_fox(Odds::Queen)).value().had_help);
    CHECK_FALSE(as_ladder_game(win_over_fox(Odds::None, {}, 0)));
    CHECK_FALSE(
        as_ladder_game(win_over_fox(Odds::None, test::position("7k/8/8/8/8/8/8/KR6 w - - 0 1"))));
}

TEST_CASE("Two windows both add to the ladder, and one game counts once") {
    const test::ScratchFolder folder;
    LadderFile first(folder.path());
    LadderFile second(folder.path());
    first.record({1, "fox", PlayerResult::Loss});
    second.record({1, "fox", PlayerResult::Loss});
    second.record({2, "fox", PlayerResult::Win, true});
    CHECK(folder.read("ladder.txt") == "ferz-ladder 1\n1 fox loss\n2 fox win helped\n");
    CHECK(LadderFile(folder.path()).value().standing(stored_fox).trophy == Trophy::WithHelp);
}

TEST_CASE("A ladder edited by hand keeps its notes, its strangers and its bad lines") {
    const test::ScratchFolder folder;
    const std::string typed =
        "\xEF\xBB\xBF"
        "ferz-ladder 1\r\n1  Fox\tWin # at last\r\n2 dragon win\r\n3 fox won\r\n";
    folder.write("ladder.txt", typed);
    LadderFile file(folder.path());
    CHECK(file.value().standing(stored_fox).score.games() == 1);
    CHECK(file.value().beaten_count() == 1);
    CHECK(file.take_problems().size() == 1);
    file.record({4, "hare", PlayerResult::Draw});
    CHECK_THAT(folder.read("ladder.txt"),
               Catch::Contains("# at last") && Catch::Contains("2 dragon win") &&
                   Catch::Contains("3 fox won") && Catch::EndsWith("4 hare draw\n"));
}

TEST_CASE("A stored game names its character, and opens with it") {
    PgnGame pgn = to_stored_pgn({win_over_fox()});
    CHECK(pgn.tags.get("Black") == "Sly Fox");
    CHECK(from_stored_pgn(pgn).value().record.players == win_over_fox().players);

    pgn.tags.set("FerzBlackCharacter", "dragon");
    CHECK(from_stored_pgn(pgn).value().record.players[Black] ==
          Player{.seat = Seat::Ferz, .rating = stored_fox.rating});
}

TEST_CASE("A stated first rating lasts, and cannot rewrite games that have counted") {
    const test::ScratchFolder folder;
    RatingFile(folder.path()).start_from(1700);
    RatingFile file(folder.path());
    CHECK(file.rating().even_opponent() == 1700);
    file.record({100, 1700, PlayerResult::Draw});
    file.start_from(400);
    CHECK(RatingFile(folder.path()).rating().even_opponent() == 1700);
}
