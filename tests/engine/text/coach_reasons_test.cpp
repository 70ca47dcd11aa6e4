#include <algorithm>
#include <array>

#include "analysis/interruptions.hpp"
#include "coach_desk.hpp"
#include "support/catch.hpp"
#include "text/coach_steps.hpp"
#include "text/coach_story.hpp"

namespace ferz {
namespace {

using test::CoachDesk;

struct QuietFault {
    const char* cause;
    const char* fen;
    const char* played;
    const char* best;
    const char* words;
};

constexpr const char* open_game = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
constexpr const char* italian =
    "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 1 5";
constexpr const char* castled = "r2q1rk1/pp3ppp/2n1p3/3p4/3P4/2N1P3/PP3PPP/R2Q1RK1 w - - 0 16";

TEST_CASE_METHOD(CoachDesk, "A fault that is no tactic is named by a fact of the board") {
    const QuietFault fault = GENERATE(values<QuietFault>({
        {"early-queen", open_game, "d1g4 g8f6", "g1f3 b8c6", "You brought the queen out early"},
        {"slow-pawn-move", open_game, "a2a4 g8f6", "g1f3 b8c6", "had not come out yet"},
        {"knight-on-rim", open_game, "g1h3 g8f6", "g1f3 b8c6", "on the edge of the board"},
        {"loses-castling", italian, "e1f1 d7d6", "e1g1 d7d6", "gave up castling"},
        {"same-piece-again", italian, "c4b5 d7d6", "b1c3 d7d6", "You moved the bishop again"},
        {"shuts-in-piece", italian, "d1d2 d7d6", "c1g5 d7d6", "You shut in the bishop on c1"},
        {"weakens-king", castled, "g2g4 a7a6", "a1c1 a7a6", "the pawns that shelter the king"},
        {"misses-open-file", "r2q1rk1/pp3ppp/4p3/3p4/3P4/4P3/PP3PPP/R2Q1RK1 w - - 0 16",
         "a2a3 a7a6", "a1c1 a7a6", "takes the open c-file"},
        {"trade-when-behind", "3rk3/pp3ppp/2n5/8/8/8/PP3PPP/3R2K1 w - - 0 30", "d1d8 e8d8",
         "d1e1 e8f8", "while behind in material"},
        {"misses-trade-when-ahead", "3rk3/pp3ppp/8/8/8/2N5/PP3PPP/3R2K1 w - - 0 30", "h2h3 a7a6",
         "d1d8 e8d8", "trade pieces"},
        {"allows-doubled-pawns", "4k3/pp3ppp/8/8/1b6/2N5/PPP2PPP/6K1 w - - 0 30", "h2h3 b4c3 b2c3",
         "c3d5 b4d6", "doubled pawns"},
        {"misses-passed-pawn-push", "r5k1/5ppp/8/3P4/8/8/5PPP/3R2K1 w - - 0 30", "h2h3 h7h6",
         "d5d6 h7h6", "nearer to promotion"},
        {"misses-active-king", "6k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 40", "g1h1 h7h6", "g1f1 h7h6",
         "heads for the centre"},
        {"misses-opposition", "8/8/4k3/8/8/3K4/4P3/8 w - - 0 50", "e2e3 e6e7", "d3e4 e6f6",
         "takes the opposition"},
    }));
    CAPTURE(fault.cause);
    const Judgement judgement = given(fault.fen, fault.played, fault.best, 130);
    REQUIRE_FALSE(judgement.causes.empty());
    CHECK(cause_name(judgement.causes.front()) == fault.cause);
    CHECK_THAT(said(judgement), ContainsSubstring(fault.words));
    CHECK_THAT(said(judgement, LanguageId::Russian), !ContainsSubstring(" the "));
}

TEST_CASE_METHOD(CoachDesk, "A trapped bishop is named even if it sells itself for pawns") {
    const Decision decision = after_moves("1. e4 h5 2. Bb5 c6 3. Ba4 a5 4. b3 Rh6 *");
    CHECK_THAT(said(judged(decision, "h2h4")), ContainsSubstring("your bishop on a4 is trapped"));
}

TEST_CASE_METHOD(CoachDesk, "A new queen is not praised as a find") {
    CHECK_FALSE(judged(at("8/3n3p/8/6p1/8/1K3k2/p7/8 b - - 1 53"), "a2a1q").praise);
}

TEST_CASE_METHOD(CoachDesk, "A small matter is not offered as the cause of a large loss") {
    CHECK(given(open_game, "a2a4 g8f6", "g1f3 b8c6", 500).causes.empty());
}

TEST_CASE_METHOD(CoachDesk, "What both moves achieve is no reason to prefer one") {
    CHECK_THAT(said(given(open_game, "b1c3 g8f6", "g1f3 b8c6", 130)),
               !ContainsSubstring("into play"));
}

TEST_CASE_METHOD(CoachDesk, "Giving the queen for the last rook is no fault if the win stays") {
    const Judgement judgement = judged(at("8/8/4k3/3r4/8/8/PPP3Q1/1K5R w - - 0 50"), "g2d5");
    CHECK_FALSE(judgement.is_fault());
}

TEST_CASE_METHOD(CoachDesk, "A rook put under attack is a fault even far ahead") {
    const Judgement judgement =
        judged(at("r5k1/pp1p1ppp/8/8/8/8/PPP2PPP/RNB1R1K1 w - - 0 20"), "e1e6");
    CHECK(judgement.verdict >= Verdict::Mistake);
}

TEST_CASE_METHOD(CoachDesk, "Praise says what was good") {
    const auto praised = [&](const Decision& decision, std::string_view uci) {
        const Judgement judgement = judged(decision, uci);
        return judgement.praise
                   ? std::string(praise_name(*judgement.praise)) + ": " + said(judgement)
                   : "";
    };
    CHECK(praised(at("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/2B1K3 w - - 0 1"), "d5c7") ==
          "fork: The knight forks the king and the rook on a8. That wins a rook.");
    CHECK(praised(at("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16"), "b3b8") ==
          "sacrifice: You can afford to give up the queen. After 16...Nxb8 17.Rd8# the rook gives "
          "mate.");
    CHECK(praised(after_moves("1. e4 e5 2. Bc4 Nc6 3. a3 a6 4. Qh5 *"), "g7g6") ==
          "parries-threat: The pawn stops the threat of mate on f7. Besides, it drives the queen "
          "away and gains time.");
    CHECK(praised(after_moves("1. e4 e5 2. Nf3 Qg5 *"), "f3g5") ==
          "punishes-mistake: The knight simply takes the queen.");
    // Taking back is no find.
    CHECK(praised(after_moves("1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 4. Bxc6 *"), "d7c6").empty());
    const Judgement rook = judged(at("6k1/5ppp/8/8/8/3B4/5PPP/1r4K1 w - - 0 30"), "d3b1");
    CHECK(said(rook, LanguageId::Russian) == "Слон забирает ладью b1 даром.");
}

TEST_CASE_METHOD(CoachDesk, "A beginner is shown a shorter line than a club player") {
    Judgement judgement = given(open_game, "a2a4 g8f6 d2d3 d7d5", "g1f3 b8c6 f1b5", 130);
    judgement.rating = 600;
    CHECK(demonstrate(to(White), judgement).better.size() == 1);
    judgement.rating = 1800;
    CHECK(demonstrate(to(White), judgement).better.size() == 3);
}

TEST_CASE_METHOD(CoachDesk, "Coach mode stops a blunder once, and lets the player insist") {
    const Judgement blunder = judged(after_moves("1. e4 e5 2. Nf3 *"), "d8g5");
    Interruptions coach;
    CHECK_FALSE(coach.interrupts(judged(after_moves("1. e4 e5 2. Nf3 *"), "a7a6")));
    CHECK(coach.interrupts(blunder));
    CHECK_FALSE(coach.interrupts(blunder));
}

TEST_CASE_METHOD(CoachDesk, "Each side gets its own story, with its own key moments") {
    const GameReview review = reviewed("1. e4 e5 2. Nf3 Nc6 3. Bc4 Qg5 4. Nxg5 Nf6 5. Nxf7 *");
    const GameStory story = story_of(review, Black);
    CHECK(story.episodes.at(0).index == 5);
    CHECK(story.key_moments.at(0) == 5);
    CHECK(std::ranges::all_of(story.key_moments, [](std::size_t index) { return index % 2 == 1; }));
    CHECK(tally_of(review, Black).book == 2);
    CHECK(tally_of(review, Black).of(Verdict::Blunder) == 1);
    const StoryWords words = tell_story(to(Black), review, story);
    CHECK_THAT(words.opening, ContainsSubstring("Italian Game"));
    CHECK(words.turn ==
          "The game was decided on move 3 (Qg5): you put the queen where it could be taken, and "
          "lost it.");
    CHECK_THAT(words.work_on, ContainsSubstring("see who attacks that square"));
    CHECK(tell_story(to(White), review, story_of(review, White)).well_done ==
          "Well played on move 4 (Nxg5): you saw that the queen could be taken, and took it.");
    CHECK(tell_story(to(White), {}, story_of({}, White)).joined().empty());
}

TEST_CASE_METHOD(CoachDesk,
                 "A fault that people avoid is a key moment before one that few would see") {
    GameReview review;
    Position reached = test::position(open_game);
    const auto add = [&](const std::string& played, const char* best, Score loss) {
        review.moves.push_back(given(to_fen(reached), played, best, loss));
        reached.play(review.moves.back().move());
    };
    for (const auto& [played, best, answer] :
         {std::array{"a2a4", "g1f3", "a7a6"}, std::array{"h2h3", "b1c3", "h7h6"},
          std::array{"a4a5", "f1c4", "d7d6"}, std::array{"h3h4", "d2d4", "h6h5"}}) {
        const bool is_hidden = review.moves.size() == 2;
        add(std::string(played) + ' ' + answer, best, is_hidden ? 90 : 70);
        review.moves.back().avoidable = is_hidden ? 0.02 : 0.9;
        add(answer, answer, 0);
    }
    CHECK(story_of(review, White).key_moments == std::vector<std::size_t>{0, 4, 6});
}

TEST_CASE_METHOD(CoachDesk, "A review reports each side's costliest fault before the others") {
    const GameTree tree =
        read_first_game("1. e4 e5 2. Nf3 Qg5 3. Nxg5 Bb4 4. a3 h6 5. Nf3 a6 *").value().tree;
    std::vector<std::size_t> faults;
    review_game(analyst, tree, {.on_fault = [&](std::size_t index, const Judgement&) {
                    if (index % 2 == 1) {
                        faults.push_back(index);
                    }
                }});
    REQUIRE(faults.size() > 1);
    CHECK(faults.front() == 3);
}

}  // namespace
}  // namespace ferz
