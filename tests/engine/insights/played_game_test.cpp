#include "insights/played_game.hpp"

#include "notation/pgn_reader.hpp"
#include "notation/pgn_writer.hpp"
#include "support/catch.hpp"
#include "text/review_notes.hpp"

using namespace ferz;

namespace {

PgnGame game_of(const std::string& text) {
    return read_first_game(text).value();
}

}  // namespace

TEST_CASE("A player is found by name, however it is capitalised or spaced") {
    const Tags tags = game_of("[White \"Таль, Михаил\"]\n[Black \"Anna_77\"]\n1. e4 *").tags;
    CHECK((side_named(tags, " таль,михаил") == White));
    CHECK((side_named(tags, "anna_77") == Black));
    CHECK_FALSE(side_named(tags, "Anna"));
    CHECK_FALSE(side_named(game_of("[White \"A\"]\n[Black \"a\"]\n1. e4 *").tags, "A"));
}

TEST_CASE("A game counts from the player's side, under its opening's family") {
    const PlayedGame by_moves =
        played_game(game_of("[Date \"2026.03.01\"]\n1. e4 c5 2. Nf3 d6 1-0"), Black).value();
    CHECK((by_moves.result == PlayerResult::Loss));
    CHECK(by_moves.opening == "Sicilian Defense");
    CHECK_THAT(by_moves.when, StartsWith("2026-03-01"));
    const PlayedGame by_tag =
        played_game(game_of("[Opening \"French Defence: Advance\"]\n1. e4 e6 0-1"), Black).value();
    CHECK((by_tag.result == PlayerResult::Win));
    CHECK(by_tag.opening == "French Defense");
    CHECK(by_tag.when.empty());
    CHECK_FALSE(played_game(game_of("1. e4 c5 *"), White));
}

TEST_CASE("A game in which the player made no move belongs to no opening") {
    CHECK(played_game(game_of("1. e4 1-0"), Black).value().opening.empty());
    CHECK_FALSE(played_game(game_of("1. e4 1-0"), White).value().opening.empty());
}

TEST_CASE("A game's speed and a loss on time are read as each site writes them") {
    const auto speed = [](const std::string& control) {
        return speed_name(
            time_of_game(game_of("[TimeControl \"" + control + "\"]\n*").tags, White).speed);
    };
    CHECK(speed("120+1") == "bullet");
    CHECK(speed("180") == "blitz");
    CHECK(speed("300+5") == "rapid");
    CHECK(speed("40/7200:1800+30") == "classical");
    CHECK(speed("1/259200") == "daily");
    CHECK(speed("-") == "untimed");
    const auto is_flagged = [](const std::string& words) {
        return played_game(game_of("[Termination \"" + words + "\"]\n1. e4 e5 1-0"), Black)
            .value()
            .is_lost_on_time();
    };
    CHECK(is_flagged("Time forfeit"));
    CHECK(is_flagged("anna won on time"));
    CHECK_FALSE(is_flagged("overtime won by resignation"));
}

TEST_CASE("A move made at once is hurried, and a daily game has no hurry and no time trouble") {
    const std::string moves = R"([FEN "4k3/8/8/8/8/8/r7/3QK3 w - - 0 40"]
        40. Qd5 {[%eval 6] [%clk 0:10:00]} Ra7 {[%eval 6]} 41. Kf2 {[%eval 6] [%clk 0:09:59]}
        Ra6 {[%eval 6]} 42. Qc6+ {[%eval -9] [%clk 0:10:02]} Kf7 {[%eval 6]}
        43. Kf3 {[%eval 6] [%clk 0:00:02]} 1-0)";
    const ReviewedPlay rapid =
        annotated_play(game_of("[TimeControl \"600+5\"]\n" + moves), White).value();
    CHECK(rapid.hurried.moves == 1);
    CHECK(rapid.hurried_ply == 5);
    const ReviewedPlay daily =
        annotated_play(game_of("[TimeControl \"1/259200\"]\n" + moves), White).value();
    CHECK(daily.hurried.moves == 0);
    CHECK(daily.short_of_time.moves == 0);
}

TEST_CASE("A stored review tells the report what a fresh one does") {
    PgnGame game =
        game_of("1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 4. f3 Qh4+ 5. Ke2 Bc5 6. a3 Qf2# 0-1");
    CHECK_FALSE(annotated_play(game, White));
    Searcher searcher(1);
    Analyst analyst(searcher, {});
    const GameReview review = review_game(analyst, game.tree).value();
    const ReviewedPlay fresh = reviewed_play(game, White, review).value();
    annotate(game.tree, review, CoachWords(Language(LanguageId::Russian)));
    const ReviewedPlay stored = annotated_play(game_of(to_pgn(game)), White).value();

    CHECK(fresh.accuracy == Approx(review.accuracy(White)));
    CHECK(stored.accuracy == Approx(fresh.accuracy).margin(0.5));
    REQUIRE(stored.faults.size() == fresh.faults.size());
    for (std::size_t index = 0; index < fresh.faults.size(); ++index) {
        CHECK(stored.faults[index].ply == fresh.faults[index].ply);
        CHECK(stored.faults[index].motif == fresh.faults[index].motif);
        CHECK(stored.faults[index].loss == Approx(fresh.faults[index].loss));
    }
    const PlayerFault worst = std::ranges::max(stored.faults, {}, &PlayerFault::loss);
    CHECK(worst.ply == 5);
    CHECK(worst.theme.has_value());
}

TEST_CASE("A won position and a mistake in time trouble are noticed, with their moves") {
    const PgnGame game = game_of(R"([FEN "4k3/8/8/8/8/8/r7/3QK3 b - - 0 40"]
        40... Ra8 {[%eval 6.0] [%clk 0:05:00]} 41. Qd5 {[%eval 6.0] [%clk 0:05:00]}
        Ra7 {[%eval 6.1] [%clk 0:04:00]} 42. Kf2 {[%eval +5.9] [%clk 0:00:31]}
        Ra6 {[%eval 6.0] [%clk 0:03:00]} 43. Qc6+ {[%eval #-14] [%clk 0:00:09] [%fault nan]}
        Rxc6 {[%eval #-13] [%clk 0:02:00]} 0-1)");
    const ReviewedPlay white = annotated_play(game, White).value();
    CHECK(white.worst_ply_when_winning.value() == 6);
    CHECK(white.short_of_time_ply == 6);
    CHECK(white.short_of_time.moves == 1);
    CHECK(white.with_time.moves == 2);
    CHECK(white.with_time.errors == 0);
    CHECK(white.faults.at(0).loss == 0);
    CHECK(white.accuracy_by_phase[2].has_value());
    CHECK_FALSE(white.accuracy_by_phase[0]);
    CHECK(annotated_play(game, Black).value().opponents_errors[2].errors == 1);
    CHECK(annotated_play(game, Black).value().opponents_faults.size() == 1);
    CHECK(annotated_play(game, Black).value().short_of_time.moves == 0);
}
