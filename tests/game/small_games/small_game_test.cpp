#include "small_games/small_game.hpp"

#include <set>
#include <string>

#include "board/targets.hpp"
#include "notation/attempt.hpp"
#include "notation/uci_move.hpp"
#include "rules/move_generation.hpp"
#include "small_games/errand.hpp"
#include "small_games/hold_out.hpp"
#include "small_games/kingless.hpp"
#include "small_games/move_hunt.hpp"
#include "small_games/pawn_race.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

/// Empty if the move counted.
std::string objection_to(Bout& bout, const char* move) {
    const Bout::Tried tried = bout.play(parse_attempt(move), Language());
    return tried ? "" : tried.error();
}

/// Returns the stars.
template <typename Choose>
int play_to_the_end(Bout& bout, Choose choose) {
    for (int plies = 0; !bout.stars(); ++plies) {
        REQUIRE(plies < 200);
        if (bout.is_hosts_turn()) {
            bout.answer(bout.thought()({}));
        } else {
            const Move move = choose();
            REQUIRE(bout.play({move.from(), move.destination(), move.promotion()}, Language()));
        }
    }
    return *bout.stars();
}

std::set<std::string> quarry_in(const char* fen, Quarry quarry) {
    const Position position = test::position(fen);
    std::set<std::string> moves;
    for (const Move move : legal_moves(position)) {
        if (is_quarry(position, move, quarry)) {
            moves.insert(to_uci(move));
        }
    }
    return moves;
}

TEST_CASE("Every round of every small game can be won by its hints", "[long]") {
    REQUIRE(all_small_games().size() >= 6);
    for (const SmallGame& game : all_small_games()) {
        CHECK(game.rounds.size() >= 3);
        for (const SmallRound& round : game.rounds) {
            CAPTURE(round.goal);
            const std::unique_ptr<Bout> bout = round.set_up(1);
            REQUIRE_FALSE(bout->stars());
            CHECK(play_to_the_end(*bout, [&] { return bout->thought()({}); }) > 0);
        }
    }
}

TEST_CASE("A child who moves pawns at random can win the first pawn war, but seldom the last") {
    const SmallGame& war = all_small_games().at(2);
    const auto wins_of_twenty = [](const SmallRound& round) {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::unique_ptr<Bout> bout = round.set_up(seed);
            Dice dice(seed);
            wins += int{play_to_the_end(*bout, [&] {
                            const std::vector<Move> moves = bout->scene().kingless_moves;
                            return moves[dice.next() % moves.size()];
                        }) > 0};
        }
        return wins;
    };
    CHECK(wins_of_twenty(war.rounds.front()) >= 2);
    CHECK(wins_of_twenty(war.rounds.back()) <= 1);
}

TEST_CASE("Taking every piece fails in the wrong order, and a quiet move does not count") {
    Errand errand("8/1p4p1/8/8/3p2p1/8/8/3Q4");
    CHECK(targets_of(errand.scene(), D1) == (bit(D4) | bit(G4)));
    CHECK_FALSE(can_pick_up(errand.scene(), D4));
    CHECK(objection_to(errand, "d1d2") == "In this game every move must take something.");
    CHECK(objection_to(errand, "d1d5") == "A queen moves straight or diagonally, and cannot jump.");
    CHECK(objection_to(errand, "d4d3") == "You play the white pieces.");
    for (const char* move : {"d1d4", "d4g7", "g7g4"}) {
        CHECK(objection_to(errand, move).empty());
    }
    CHECK(errand.stars() == 0);
}

TEST_CASE("A knight's detour costs a star, and it keeps off guarded squares") {
    Errand hunt("8/8/8/8/3p4/8/8/1N6", bit(E4));
    CHECK(hunt.standing(Language()) == "Your moves: 0. The shortest way: 2.");
    CHECK_FALSE(objection_to(hunt, "b1c3").empty());
    for (const char* move : {"b1a3", "a3c4", "c4d2", "d2e4"}) {
        CHECK(objection_to(hunt, move).empty());
    }
    CHECK(hunt.stars() == 2);
}

TEST_CASE("A pawn race is won on the last rank, or by leaving the other side no move") {
    PawnRace race("8/P6p/8/8/8/8/8/8", {}, 0);
    CHECK(objection_to(race, "a7a8").empty());
    CHECK(race.stars() == most_stars);
    CHECK(race.scene().pieces[A8] == WhiteQueen);

    PawnRace block("8/8/8/p7/8/8/P7/8", {}, 0);
    CHECK(objection_to(block, "a2a4").empty());
    CHECK(block.standing(Language()) == "Black has no move left!");

    CHECK(RaceBoard(placement_of("8/8/8/8/8/p7/P7/8")).moves().empty());
}

TEST_CASE("A queen that takes a defended pawn is taken, and has lost") {
    PawnRace race("8/2p5/3p4/8/8/8/8/3Q4", {1, 300}, 0);
    CHECK(objection_to(race, "d1d6").empty());
    race.answer(race.thought()({}));
    CHECK(race.stars() == 0);
}

TEST_CASE("A threat is a safe quiet move that would win something") {
    using Moves = std::set<std::string>;
    CHECK(quarry_in("4k3/8/8/8/4N3/8/8/R3KB2 w - - 0 1", Quarry::Checks) ==
          Moves{"a1a8", "e4d6", "e4f6", "f1b5"});
    CHECK(quarry_in("6k1/5ppp/1r6/8/6n1/2N5/5PPP/5BK1 w - - 0 1", Quarry::Threats) ==
          Moves{"c3a4", "c3d5", "f1e2", "f2f3", "h2h3"});
}

TEST_CASE("A move is found only once, and a miss costs a star") {
    MoveHunt hunt(test::position("4k3/8/8/8/4N3/8/8/4K3 w - - 0 1"), Quarry::Checks);
    CHECK(objection_to(hunt, "e4d6").empty());
    CHECK(objection_to(hunt, "e4d6") == "You have found that one already.");
    CHECK(objection_to(hunt, "e4c5") == "That move does not attack the king.");
    CHECK(objection_to(hunt, "e4f6").empty());
    CHECK(hunt.stars() == 2);
}

TEST_CASE("Holding out allows an exchange, and ends when a piece is given away") {
    HoldOut siege(Position::start(), all_characters.front(), 1000, 0);
    const auto exchange = [&](const char* own, Move reply) {
        REQUIRE(objection_to(siege, own).empty());
        siege.answer(reply);
    };
    exchange("g1f3", {E7, E6});
    exchange("b1c3", {F8, B4});
    exchange("a2a3", {B4, C3});
    CHECK_FALSE(siege.stars());
    exchange("d2c3", {H7, H6});
    exchange("f3g5", {H6, G5});
    CHECK(siege.stars() == 0);
}

}  // namespace
}  // namespace ferz
