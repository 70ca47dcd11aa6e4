#include <set>
#include <string>

#include "helpers.hpp"
#include "notation/uci_move.hpp"
#include "opponent/favourites.hpp"
#include "opponent/leaning.hpp"

using namespace ferz;

TEST_CASE("The characters make a ladder from a first game to full strength") {
    CHECK(all_characters.front().rating == lowest_rating);
    CHECK(all_characters.back().rating == full_strength_rating);
    std::set<Temperament> temperaments;
    int below = 0;
    for (const Character& character : all_characters) {
        CHECK(character.rating > below);
        CHECK(character_with_id(character.id) == character);
        CHECK(temperaments.insert(character.temperament).second);
        below = character.rating;
    }
    CHECK_FALSE(character_with_id("dragon"));
}

TEST_CASE("Every character has a favourite first move, and an answer to both centre pawns") {
    for (const Character& character : all_characters) {
        for (const char* moves : {"", "e2e4", "d2d4"}) {
            CAPTURE(character.id, moves);
            CHECK_FALSE(favourite_moves(character.id, test::game_of(moves).position()).empty());
        }
    }
}

TEST_CASE("A favourite opening is known by any order of moves, and only with the right colour") {
    const auto fox_plays = [](const char* moves) {
        std::string all;
        for (const Move move : favourite_moves("fox", test::game_of(moves).position())) {
            all += to_uci(move);
        }
        return all;
    };
    CHECK(fox_plays("e2e4 e7e5 f1c4 f8c5 g1f3 b8c6") == "b2b4");
    CHECK(fox_plays("e2e4 e7e5 f2f4").empty());
}

TEST_CASE("Each temperament likes its own kind of move better than another") {
    struct Taste {
        Temperament temperament;
        const char* moves;
        const char* liked;
        const char* other;
    };
    const char* const italian = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5";
    const Taste taste =
        GENERATE_COPY(Taste{Temperament::PushesPawns, italian, "a2a3", "e1g1"},
                      Taste{Temperament::HopsKnights, italian, "b1c3", "d2d3"},
                      Taste{Temperament::Retreats, italian, "c4e2", "c4d5"},
                      Taste{Temperament::BringsQueenOut, "e2e4 e7e5", "d1h5", "d1e2"},
                      Taste{Temperament::GivesChecks, "e2e4 d7d6", "f1b5", "f1c4"},
                      Taste{Temperament::SitsTight, italian, "d2d3", "f3g5"},
                      Taste{Temperament::GrabsPawns, "e2e4 e7e5 g1f3 g8f6", "f3e5", "b1c3"},
                      Taste{Temperament::PlaysGambits, italian, "b2b4", "b2b3"},
                      Taste{Temperament::AttacksKing, italian, "f3g5", "b1c3"},
                      Taste{Temperament::Trades, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6", "b5c6", "b5a4"},
                      Taste{Temperament::Cramps, "e2e4 e7e6 d2d4 d7d5", "e4e5", "e4d5"});
    const Position position = test::game_of(taste.moves).position();
    CAPTURE(taste.liked);
    CHECK(leaning_toward(taste.temperament, position, test::move(position, taste.liked)) >
          leaning_toward(taste.temperament, position, test::move(position, taste.other)));
}

TEST_CASE("Out of its book, the goat checks far more often than the plain level") {
    const auto checks_by = [](const std::optional<Character>& character) {
        Opponent opponent;
        OpponentRequest request{.game = test::game_of("e2e4 d7d6 d2d4 g8f6 b1c3 g7g6"),
                                .rating = 1000,
                                .character = character};
        int checks = 0;
        for (; request.seed < 100; ++request.seed) {
            checks += to_uci(opponent.reply(request).move) == "f1b5" ? 1 : 0;
        }
        return checks;
    };
    CHECK(checks_by(character_with_id("goat")) >= checks_by(std::nullopt) + 10);
}

TEST_CASE("The firebird plays its opening at full strength too") {
    const OpponentRequest request{.game = test::game_of("d2d4 g8f6 c2c4 g7g6 b1c3"),
                                  .rating = full_strength_rating,
                                  .variety = false,
                                  .engine = {.depth = 1, .hash_megabytes = 1},
                                  .character = character_with_id("firebird")};
    CHECK(to_uci(Opponent().reply(request).move) == "d7d5");
}
