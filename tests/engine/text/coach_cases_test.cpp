#include <algorithm>

#include "analysis/interruptions.hpp"
#include "coach_desk.hpp"
#include "support/catch.hpp"
#include "text/coach_steps.hpp"
#include "text/coach_story.hpp"
#include "text/plan_words.hpp"

namespace ferz {
namespace {

using test::CoachDesk;

constexpr std::string_view queen_attacked =
    "r1bqk1nr/2pn3p/4N2b/pp1PPp2/2P5/3P4/PP4PP/RNBQKB1R b KQkq - 2 9";
constexpr std::string_view collapse =
    "1. e4 a5 2. d3 d5 3. exd5 g5 4. c4 f5 5. Nf3 b5 6. Nxg5 e5 7. f4 Nd7 8. fxe5 Bh6 9. Ne6 Qg5 "
    "10. Nxc7+ Kd8 11. Nxa8 Bf8 12. Bxg5+ Ndf6 13. Nb6 Bd7 14. c5 Ke8 15. Bxf6 a4 16. Bxh8 Bc8 17. "
    "Nxc8 a3 18. Nxa3 f4 19. Rc1 Bg7 20. Bxg7 h5 21. Nxb5 *";

TEST_CASE_METHOD(CoachDesk, "Threats and the hint both see an attacked queen in a lost game") {
    const Decision decision = at(queen_attacked);
    CHECK(to(Black).describe(find_threat(analyst, decision.situation()).value()) ==
          "White's knight attacks your queen.");
    CHECK(hint_texts(to(White), find_hint(analyst, decision).value())[0] ==
          "Your queen is attacked, but you need not retreat. Look for a counter-attack.");
}

TEST_CASE_METHOD(CoachDesk, "Giving the queen away is a blunder even in a lost game") {
    const Judgement judgement = judged(at(queen_attacked), "d8g5");
    CHECK(judgement.verdict == Verdict::Blunder);
    CHECK_THAT(said(judgement), ContainsSubstring("Your queen is not safe"));
}

TEST_CASE_METHOD(CoachDesk, "Allowing mate in one is a fault even in a lost game") {
    const Judgement judgement =
        judged(at("4kbnr/3b3p/1N3B2/ppPPPp2/8/3P4/PP4PP/RN1QKB1R b KQ - 0 15"), "a5a4");
    CHECK(judgement.verdict >= Verdict::Mistake);
    CHECK_THAT(said(judgement), ContainsSubstring("Now White mates with Qh5#."));
}

TEST_CASE_METHOD(CoachDesk, "The hint speaks of a threat of mate only where Threats does") {
    const Decision decision = at("2N1kbnB/7p/8/1pPPPp2/8/N2P4/PP4PP/R2QKB1R b KQ - 0 18");
    const Hint hint = find_hint(analyst, decision).value();
    const std::optional<Threat> threat = find_threat(analyst, decision.situation());
    CHECK((hint.step.kind == PlanKind::StopMate) == (threat && is_mating(threat->tactic.motif)));
}

TEST_CASE_METHOD(CoachDesk, "Losing nearly every piece gets no praise, and a few warnings",
                 "[long]") {
    const GameReview review = reviewed(collapse);
    const GameStory story = story_of(review, Black);
    CHECK(review.accuracy(Black) < 75);
    CHECK(story.work_on.value().theme == Theme::HangingPiece);
    CHECK_THAT(tell_story(to(Black), review, story).accuracy_note,
               ContainsSubstring("This percentage is too kind"));

    Interruptions coach;
    int warnings_when_lost = 0;
    int mistakes_when_lost = 0;
    for (const Judgement& move : review.moves) {
        if (move.mover() == Black && coach.interrupts(move) && move.best.score < -500) {
            ++warnings_when_lost;
        }
        mistakes_when_lost += move.best.score < -500 && move.verdict >= Verdict::Mistake ? 1 : 0;
    }
    CHECK(mistakes_when_lost > 3);
    CHECK(warnings_when_lost == 2);
}

TEST_CASE_METHOD(CoachDesk, "A king that steps out of check opens no way for its bishop") {
    const Judgement flight =
        judged(after_moves("1. e4 e5 2. Nf3 f6 3. Nxe5 fxe5 4. Qh5+ Ke7 5. Qxe5+ *"), "e7f7");
    REQUIRE_FALSE(flight.purposes.empty());
    CHECK(flight.purposes.front().motif == Motif::AnswersCheck);
}

TEST_CASE_METHOD(CoachDesk, "A threat that is carried out at once has not been met") {
    const Judgement capture = judged(after_moves("1. e4 e5 2. Nf3 f6 3. Nxe5 *"), "f6e5");
    REQUIRE(capture.played.moves.at(1) == Move(D1, H5));
    CHECK_THAT(said(capture), !ContainsSubstring("meets the threat"));
}

TEST_CASE_METHOD(CoachDesk, "A knight that goes home again has lost time") {
    CHECK_THAT(said(judged(after_moves("1. Nf3 Nc6 2. Nc3 f6 *"), "f3g1")),
               ContainsSubstring("You moved the knight back, and lost time."));
}

TEST_CASE_METHOD(CoachDesk, "A queen that a pawn attacks had to move") {
    const Judgement judgement = judged(after_moves("1. e4 e5 2. Qh5 g6 *"), "f1c4");
    CHECK(to(White).explain(judgement) ==
          "Black's pawn on g6 attacks your queen, so it had to move.");
    CHECK(to(White, LanguageId::Russian).explain(judgement) ==
          "Чёрная пешка g6 нападает на вашего ферзя, и его нужно было увести.");
}

TEST_CASE_METHOD(CoachDesk, "The hint after a capture is to take back") {
    const Decision decision = after_moves("1. e4 a5 2. d3 d5 3. exd5 *", 800);
    CHECK(find_hint(analyst, decision).value().step.kind == PlanKind::TakeBack);
    CHECK(find_hint(analyst, Decision(PositionInGame{decision.position()})).value().line.size() >
          0);
}

TEST_CASE_METHOD(CoachDesk, "The pin that is named is the one that wins") {
    constexpr std::string_view fen = "r1b2knQ/ppp2p1p/2n1pqp1/8/P6P/8/1PPB1PP1/RN2KBNR w KQ - 1 10";
    CHECK_THAT(said(judged(at(fen), "d2b4")), !ContainsSubstring("pinned to your"));
    CHECK_THAT(said(given(fen, "d2b4 c6b4", "d2h6 f8e7 h6g5 f6g5 h4g5", 900)),
               ContainsSubstring("Bg5: the queen is pinned to the king"));
}

TEST_CASE_METHOD(CoachDesk, "A capture that only draws is not recommended") {
    const Judgement judgement =
        judged(at("2r2rk1/5ppp/pq2pb2/1p2P3/2p2PQ1/P3R2P/1PB3P1/5R1K b - - 0 25"), "f6e7");
    CHECK_THAT(said(judgement),
               ContainsSubstring("better to play g6") && !ContainsSubstring("rook for a bishop"));
}

TEST_CASE_METHOD(CoachDesk, "Of two recaptures the better is named for what else it attacks") {
    const std::string text = said(
        judged(at("rn1qk2r/pp3ppp/2p1pb2/3p4/2PPN2N/7P/PP2PPP1/R2QKB1R b KQkq - 0 9"), "f6h4"));
    CHECK_THAT(text, ContainsSubstring("both in danger") && ContainsSubstring("the pawn on d4"));
    CHECK_THAT(text, !ContainsSubstring("nothing defends"));
}

TEST_CASE_METHOD(CoachDesk, "A rook that both lines lose is not blamed on the move") {
    CHECK_THAT(said(judged(at("5r2/4R1kp/p5p1/1p3q2/2pr4/P1Q4R/1P4P1/7K b - - 0 36"), "f8f7")),
               ContainsSubstring("The better move loses it too, but gets a rook for it."));
}

TEST_CASE_METHOD(CoachDesk, "The opponent's answer is shown even where it wins nothing at once") {
    const Judgement judgement =
        judged(at("r3q1k1/4Q1p1/5p1p/3p1P2/3P4/2pNP3/r1P3KP/2R5 w - - 0 34"), "e7c5");
    CHECK(demonstrate(to(White), judgement).played.at(1).move == Move(E8, E4));
    CHECK_THAT(said(judgement), ContainsSubstring("This allows 34...Qe4+ 35.Kg3 Qxe3+"));
}

TEST_CASE_METHOD(CoachDesk, "The pawn of the Queen's Gambit is not said to be won") {
    CHECK_THAT(
        said(judged(at("rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2"), "d5c4")),
        ContainsSubstring("Queen's Gambit Accepted") && !ContainsSubstring("wins"));
}

TEST_CASE_METHOD(CoachDesk,
                 "A queen whose guard is pinned is won, and neither traded nor passed over") {
    CHECK_THAT(said(judged(at("7k/3b2pB/2p1p3/p7/3P3p/2P3q1/P4Q2/5K1R b - - 0 32"), "h8h7")),
               ContainsSubstring("pinned") && !ContainsSubstring("piles up"));
    CHECK_THAT(said(judged(at("8/3b2pk/2p1p3/p7/3P3p/2P3q1/P4Q2/5K1R w - - 0 33"), "f2g3")),
               ContainsSubstring("pinned") && !ContainsSubstring("trade"));
}

TEST_CASE_METHOD(CoachDesk, "A piece whose pin can be blocked is not said to be past saving") {
    CHECK_THAT(
        said(judged(at("3qk1nr/4p2p/1pB2pp1/4pb2/3P4/1PP3P1/3Q1P1P/R3R1K1 b k - 2 21"), "e8f8")),
        !ContainsSubstring("cannot be saved"));
}

TEST_CASE_METHOD(CoachDesk, "A knight that uncovers an attack on the queen is no sacrifice") {
    const Judgement judgement =
        judged(at("r1b2rk1/pp1pppbp/1q3np1/8/3NP3/2N1B3/PP2BPPP/R2Q1RK1 w - - 5 11"), "d4f5");
    CHECK_FALSE((judgement.praise && judgement.praise->merit == Merit::Sacrifice));
}

TEST_CASE_METHOD(CoachDesk, "A hint says that a mate is long") {
    const Decision decision = at("3r4/2p2R1p/1p2p1p1/1B1k2N1/P3bP1P/6n1/1PP5/2K1R3 w - - 1 27");
    CHECK_THAT(hint_texts(to(White), find_hint(analyst, decision).value())[0],
               ContainsSubstring("You can force mate, but it is long"));
}

TEST_CASE_METHOD(CoachDesk, "A wrong try for mate is told why it is not mate") {
    const Decision decision = at("7k/8/6K1/8/8/8/8/1Q6 w - - 0 1");
    CHECK(to(White).consequence(judged(decision, "b1h1")) ==
          "There was a mate in one. This is check, but not mate: Black can move the king to g8.");
    CHECK(to(White).consequence(judged(decision, "b1c1")) ==
          "There was a mate in one, and this move gives no check.");
    CHECK_THAT(to(White).consequence(judged(decision, "b1b3")), ContainsSubstring("stalemate"));
}

TEST_CASE_METHOD(CoachDesk, "A sound gambit is a book move by name, and a known bad line a fault") {
    const Judgement gambit = judged(after_moves("1. d4 f5 *"), "e2e4");
    CHECK((gambit.book && !gambit.is_fault()));
    CHECK_THAT(said(gambit), ContainsSubstring("Staunton Gambit"));
    CHECK(judged(after_moves("1. e4 e5 2. Nf3 *"), "f7f6").is_fault());
}

}  // namespace
}  // namespace ferz
