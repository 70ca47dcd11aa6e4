#include <algorithm>

#include "coach/move_prospects.hpp"
#include "notation/uci_move.hpp"
#include "store/own_moves.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

std::string game_of_ann(const char* white, const char* black, const char* moves) {
    return std::string("[White \"") + white + "\"]\n[Black \"" + black + "\"]\n\n" + moves + "\n\n";
}

std::vector<GameSummary> listed_for_ann(const Library& library) {
    std::vector<GameSummary> games = library.list().games;
    for (GameSummary& game : games) {
        if (game.white == "Ann" || game.black == "Ann") {
            game.player = game.white == "Ann" ? White : Black;
        }
    }
    return games;
}

/// "e2e4 +1=1-0 ".
std::string tallies_after(const OwnMoves& own, std::string_view moves, Color side) {
    std::string text;
    for (const MoveResults& tally : own.in(test::after(Position::start(), moves), side)) {
        text += to_uci(tally.move) + " +" + std::to_string(tally.won) + '=' +
                std::to_string(tally.drawn) + '-' + std::to_string(tally.lost) + ' ';
    }
    return text;
}

TEST_CASE("The explorer counts the player's finished games by position, and follows the library") {
    const test::ScratchFolder folder;
    folder.write(
        "games/club.pgn",
        game_of_ann("Ann", "Ben", "1. d4 d5 2. Nf3 Nf6 3. c4 1-0") +
            game_of_ann("Ann", "Cy", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 d5 4. d4 Nf6 5. c4 0-1") +
            game_of_ann("Ann", "Di", "1. d4 (1. e4) Nf6 1/2-1/2") +
            game_of_ann("Ann", "Ed", "1. d4 e5 *") + game_of_ann("Ben", "Cy", "1. d4 f5 1-0"));
    folder.write("games/single.pgn", game_of_ann("Ben", "Ann", "1. e4 c5 0-1"));
    const Library library(folder.path());
    OwnMoves own = OwnMoves().updated(library, listed_for_ann(library));
    CHECK(own.game_count() == 4);
    CHECK(tallies_after(own, "", White) == "d2d4 +1=1-0 g1f3 +0=0-1 ");
    CHECK(tallies_after(own, "d2d4 d7d5 g1f3 g8f6", White) == "c2c4 +1=0-1 ");
    CHECK(tallies_after(own, "", Black) == "e2e4 +1=0-0 ");
    CHECK(tallies_after(own, "e2e4", White).empty());

    folder.write("games/single.pgn", game_of_ann("Ann", "Flo", "1. d4 g6 2. c4 0-1"));
    const std::vector<GameSummary> listed = listed_for_ann(library);
    folder.write("games/club.pgn", "");  // What it has already, it does not read again.
    own = own.updated(library, listed);
    CHECK(tallies_after(own, "", White) == "d2d4 +1=1-1 g1f3 +0=0-1 ");
    CHECK(tallies_after(own, "", Black).empty());
}

TEST_CASE("Beside each likely move stands how good it is, and the best one is never missing") {
    GameSoFar game;
    for (const char* move : {"e2e4", "e7e5", "d1h5", "b8c6", "f1c4"}) {
        game.play(test::move(game.position(), move));
    }
    const Move walks_into_mate = test::move(game.position(), "g8f6");
    Searcher searcher(analysis_hash_megabytes);
    Analyst analyst(searcher, {});
    const std::vector<MoveProspect> moves = judged_moves(analyst, game, 800, {&walks_into_mate, 1});
    CHECK(std::ranges::is_sorted(moves, std::greater(), &MoveProspect::chance));
    const auto knight = std::ranges::find(moves, walks_into_mate, &MoveProspect::move);
    REQUIRE(knight != moves.end());
    CHECK(knight->verdict == Verdict::Blunder);
    CHECK(knight->score == mated_in(2));
    const auto best = std::ranges::find(moves, Verdict::Best, &MoveProspect::verdict);
    REQUIRE(best != moves.end());
    CHECK(best->score > -100);

    game.play(walks_into_mate);
    game.play(test::move(game.position(), "h5f7"));
    CHECK(judged_moves(analyst, game, 800, {}).empty());
}

}  // namespace
}  // namespace ferz
