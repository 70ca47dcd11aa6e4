#include <array>
#include <initializer_list>

#include "coach_desk.hpp"
#include "support/catch.hpp"
#include "text/coach_story.hpp"

namespace ferz {
namespace {

// Knights go to and fro, and White's score after each move is as given.
GameReview review_along(std::initializer_list<Score> whites_scores) {
    const std::array shuffle{Move(G1, F3), Move(G8, F6), Move(F3, G1), Move(F6, G8)};
    GameReview review;
    Position position = test::position(start_fen);
    Score before = 0;
    for (const Score after : whites_scores) {
        const Move move = shuffle[review.moves.size() % shuffle.size()];
        const int sign = position.side_to_move() == White ? 1 : -1;
        Judgement judgement{position, {sign * after, {move}}, {sign * before, {move}}};
        judgement.loss = winning_chances(sign * before) - winning_chances(sign * after);
        judgement.verdict = verdict_for(judgement.loss);
        review.moves.push_back(judgement);
        position.play(move);
        before = after;
    }
    return review;
}

StoryWords story_to(Color side, const GameReview& review, LanguageId id = LanguageId::English) {
    return tell_story(test::CoachDesk::to(side, id), review, story_of(review, side));
}

TEST_CASE_METHOD(test::CoachDesk,
                 "A blunder that the reply gives back is a missed win, and no turn of the game") {
    const GameReview review = reviewed("1. e4 e5 2. Nf3 Qg5 3. Nc3 Qd8 4. Bc4 Nf6 *");
    const std::vector<Episode> episodes = episodes_of(review, White);
    REQUIRE_FALSE(episodes.empty());
    CHECK(episodes[0].kind == EpisodeKind::MissedChance);
    CHECK(episodes[0].index == 4);
    CHECK_THAT(
        story_to(Black, review).work_on,
        ContainsSubstring("you put the queen where it could be taken, though White did not"));
}

TEST_CASE("Of a blunder that both sides overlook for a while, the one that was punished is told") {
    const std::vector<Episode> episodes =
        episodes_of(review_along({0, 500, 0, 500, 0, 500, 500, 500}), Black);
    REQUIRE(episodes.size() == 1);
    CHECK(episodes[0].index == 5);
    CHECK(episodes[0].is_decisive);
}

TEST_CASE("A game is not decided by a big blunder that came when it was lost already") {
    const std::vector<Episode> episodes =
        episodes_of(review_along({0, 330, 330, 330, 330, 330, 330, 1500, 1500}), White);
    CHECK(episodes.at(0).kind == EpisodeKind::TakesLead);
    CHECK(episodes.at(0).index == 1);
}

TEST_CASE("The move that throws a won game away is told once, as its turn") {
    const GameReview review = review_along({0, 500, 500, 500, 500, 500, -500, -500, -500});
    const GameStory story = story_of(review, White);
    REQUIRE(story.episodes.size() == 2);
    CHECK(story.episodes[1].kind == EpisodeKind::Reversal);
    CHECK(story.work_on.value().worst == 6);
    CHECK(story.key_moments == std::vector<std::size_t>{6});
    CHECK_THAT(story_to(White, review).turn, ContainsSubstring("But the game turned on move 4") &&
                                                 ContainsSubstring("Now Black was winning"));
}

TEST_CASE("A lead that grew by small steps is put down to no one move") {
    const GameReview review =
        review_along({0, 40, 40, 90, 90, 105, 105, 120, 120, 135, 135, 170, 170, 200});
    CHECK_THAT(story_to(White, review).turn,
               ContainsSubstring("you had the upper hand") && !ContainsSubstring("on move"));
}

TEST_CASE("A player who loses with a won position on the board is told to play on") {
    GameReview review = review_along({0, 500, 500, 500, 500});
    review.end = GameEnd{EndReason::Resignation, Black};
    const StoryWords words = story_to(White, review);
    CHECK_THAT(words.turn, ContainsSubstring("On the board you were well ahead") &&
                               !ContainsSubstring("decided"));
    CHECK_THAT(words.work_on, ContainsSubstring("do not resign"));
    CHECK_THAT(story_to(Black, review, LanguageId::Russian).turn,
               ContainsSubstring("белые сдались"));
}

TEST_CASE("A draw with a queen against a lone king has the basic mate as its lesson") {
    GameReview review = review_along({900, 900});
    review.moves.back().position = test::position("8/8/8/4k3/8/8/8/3QK3 b - - 90 120");
    review.end = GameEnd{EndReason::FiftyMoves};
    CHECK(weakness_of(review, White, {}).value().lesson == "queen-mate");
    CHECK_FALSE(weakness_of(review, Black, {}));
}

TEST_CASE_METHOD(test::CoachDesk, "A piece that hung already was not given up by its guard") {
    const GameReview review{
        {given("4k3/2p5/8/8/8/8/R6b/4K3 b - - 0 22", "c7c6 a2h2 e8d7", "h2d6", 600)}};
    CHECK(weakness_of(review, Black, {}).value().habit == Habit::SeeTheThreat);
}

TEST_CASE_METHOD(test::CoachDesk,
                 "A blow is told by its piece and square, and by what the game then lost") {
    const GameReview review = reviewed("1. e4 e5 2. Bb5 Qh4 3. g3 Qxe4+ 4. Kf1 Qxh1 5. d3 c6 *");
    const auto in_words = [&](LanguageId id) {
        return tell_story(to(White, id).reading(false), review, story_of(review, White)).turn;
    };
    CHECK_THAT(in_words(LanguageId::English),
               ContainsSubstring("you overlooked a fork by the queen on e4 and lost a rook"));
    CHECK_THAT(in_words(LanguageId::Russian), ContainsSubstring("вилку ферзём на e4"));
}

TEST_CASE("A small slip that nothing punished is not blamed for a lead") {
    const GameReview review =
        review_along({0, 20, 20, 160, 160, 170, 170, 190, 190, 200, 200, 210});
    REQUIRE(episodes_of(review, Black).size() == 1);
    CHECK_FALSE(episodes_of(review, Black)[0].misdeed);
}

TEST_CASE_METHOD(test::CoachDesk, "A trade is not blamed for the fork that a later move allowed") {
    const GameReview review = reviewed(
        "1. e4 e5 2. Nc3 a6 3. Bc4 b5 4. Bb3 Nf6 5. d3 Bb4 6. Bg5 h6 7. Be3 Bb7 8. Ne2 d5 9. a3 "
        "Bxc3+ 10. Nxc3 d4 11. Bxd4 exd4 12. Nd5 Nxd5 13. exd5 Bxd5 14. Bxd5 Qxd5 *");
    CHECK_THAT(story_to(Black, review).turn,
               ContainsSubstring("a bishop") && !ContainsSubstring("Bxc3+"));
}

TEST_CASE("A game from a won position has no move that won it") {
    GameReview review = review_along({600, 600, 600, 600});
    review.moves[0].best.score = 600;
    CHECK(story_to(White, review).turn.empty());
}

TEST_CASE_METHOD(test::CoachDesk,
                 "A club player's sacrifice that fails is not told as a miscount") {
    const GameTree tree =
        read_first_game("1. e4 e5 2. Bc4 Nf6 3. Bxf7+ Kxf7 4. d3 d5 *").value().tree;
    const GameReview review = review_game(analyst, tree, {.ratings = {1800, 1800}}).value();
    CHECK(story_of(review, White).work_on.value().habit == Habit::TestSacrifices);
    CHECK_THAT(story_to(White, review).turn,
               ContainsSubstring("you sacrificed a bishop without enough for it"));
}

}  // namespace
}  // namespace ferz
