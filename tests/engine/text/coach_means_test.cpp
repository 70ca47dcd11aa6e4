#include "coach_desk.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using test::CoachDesk;

struct ToldFault {
    const char* cause;
    const char* fen;
    const char* played;
    const char* best;
    Score loss;
    bool reads_notation;
    const char* words;
};

TEST_CASE_METHOD(CoachDesk, "The coach says by what means a reply or a better move works") {
    const ToldFault fault = GENERATE(values<ToldFault>({
        {"allows-double-attack", "1r2k2q/5ppp/8/3N4/1b6/8/5PPP/3Q2K1 b - - 0 25",
         "h7h6 d1a4 e8f8 d5b4", "b4d6 h2h3", 300, true, "your bishop"},
        {"allows-pin", "3r2k1/pp3pp1/7p/3n4/5b2/8/PP3PPP/2BR2K1 b - - 0 25", "a7a6 c1f4 d5f4 d1d8",
         "f4c1 d1c1", 400, true, "is pinned to"},
        {"allows-overload", "3r2k1/5ppp/2n5/8/8/3b4/5PPP/R2R2K1 b - - 0 25", "h7h6 a1c1 d8c8 d1d3",
         "d3e4 d1d8 c6d8", 300, true, "cannot both stop the threat of Rxc6 and guard"},
        {"allows-trapped-piece",
         "r2qkbnr/1p1b1ppp/p1np4/2p1p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 0 7",
         "h2h3 b7b5 a4b3 c5c4 b3c4 b5c4", "c2c3 b7b5 a4c2", 250, false,
         "your bishop on a4 is driven back and then trapped"},
        {"allows-decoy", "3q2k1/p5p1/8/4N3/8/8/PP6/1K5R b - - 0 30",
         "a7a6 h1h8 g8h8 e5f7 h8g8 f7d8", "g7g6 a2a3", 500, false, "lured onto h8. Then"},
        {"lets-piece-be-traded", "r2q1rk1/pp2bppp/4pn2/3p4/1n1P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 12",
         "h2h3 b4d3 d1d3", "d3b1 a8c8", 130, true, "the bishop on d3 be traded off"},
        {"empty-check", "r4rk1/ppq3pp/2n2p2/4p3/8/2N1P3/PP2QPPP/R4RK1 w - - 0 18", "e2c4 g8h8",
         "a2a3 a7a6", 130, true, "the king just steps away"},
        {"misses-pawn-break", "r2qkb1r/pp3ppp/2n1pn2/8/3P4/2N2N2/PP3PPP/R1BQ1RK1 w - - 0 12",
         "a2a3 f8e7", "d4d5 c6e7", 130, true, "breaks open the centre"},
        {"misses-repetition", "6k1/5pp1/7p/8/4Q3/q7/pr4PP/1R5K w - - 0 40", "b1f1 a3a6",
         "b1b2 a3b2 e4e8 g8h7 e8e4 h7g8 e4e8 g8h7 e8e4 h7g8", 600, true, "perpetual check"},
    }));
    CAPTURE(fault.cause);
    const Judgement judgement = given(fault.fen, fault.played, fault.best, fault.loss);
    REQUIRE_FALSE(judgement.causes.empty());
    CHECK(cause_name(judgement.causes.front()) == fault.cause);
    CHECK_THAT(to(judgement.mover()).reading(fault.reads_notation).comment(judgement),
               ContainsSubstring(fault.words));
}

TEST_CASE_METHOD(CoachDesk, "A piece that cannot be taken back is told before a far mate") {
    const Judgement lost = judged(at("3r2k1/5ppp/8/4Q3/4P3/7P/1R3PPK/3q4 b - - 0 31"), "d1d6");
    CHECK_THAT(said(lost), ContainsSubstring("White's queen takes it") &&
                               ContainsSubstring("32...Rxd6 runs into mate"));
    const Judgement missed = judged(at("6k1/1Q1r1ppp/8/4p3/4P3/7P/1R3PPK/3q4 w - - 4 30"), "b7b8");
    CHECK_THAT(said(missed), ContainsSubstring("only seems to be defended"));
}

TEST_CASE_METHOD(CoachDesk, "A pawn fork is a fork even if a piece sells itself for the pawn") {
    const Judgement judgement =
        judged(at("rn1qk1nr/1bpp1ppp/p2bp3/1p6/3PP3/2PB1P2/PP2N1PP/RNBQ1RK1 b kq - 3 7"), "d8f6");
    REQUIRE_FALSE(judgement.causes.empty());
    CHECK(cause_name(judgement.causes.front()) == "allows-fork");
}

TEST_CASE_METHOD(CoachDesk, "A queen that a fork wins back is not called free") {
    CHECK_THAT(said(judged(at("4r1k1/8/4N1p1/p2P1n2/PnP2P2/1P6/3Q1KBP/2q5 w - - 7 36"), "d2e2")),
               ContainsSubstring("Nd4") && !ContainsSubstring("nothing defends"));
}

TEST_CASE_METHOD(CoachDesk, "A trade of queens into a worse ending is named, and shown") {
    const Judgement judgement = given("2r3k1/5ppp/4q3/8/8/7P/3Q1PP1/6K1 w - - 0 30",
                                      "d2e3 e6e3 f2e3 c8c2", "d2a5 c8e8 a5a7 h7h6 g1h2 g8h7", 220);
    CHECK_THAT(said(judgement), ContainsSubstring("the ending favours the other side"));
    CHECK(judgement.shown_reply().end().pieces(Queen) == 0);
}

TEST_CASE_METHOD(CoachDesk, "Beside a missed mate in one, a lesser reply is not told") {
    const Decision decision = at("rnQ5/pppp1p1p/3k2p1/8/1b2q3/3P4/PPP2PPP/RNBK1BNR b - - 0 8");
    CHECK(said(judged(decision, "e4d4")) == "You could mate at once with Qe1#.");
}

TEST_CASE_METHOD(CoachDesk, "A pawn that pushes past with a threat is not said to flee") {
    const Decision decision = at("5rk1/pp1q1ppp/2r5/2PpQ3/4P3/P1R2P2/1P3P1P/5RK1 b - - 0 3");
    CHECK_THAT(said(judged(decision, "d5d4")),
               ContainsSubstring("rook on c3") && !ContainsSubstring("escapes"));
}

TEST_CASE_METHOD(CoachDesk, "The square that an attack comes from is not given as the king's") {
    const Decision decision =
        at("r1bq1rk1/p2nb1pp/1pp1p3/2Pp2p1/1P1PnP2/P2BPN2/7P/RNBQK2R w KQ - 0 12", 850);
    CHECK_THAT(said(judged(decision, "f3g5")),
               ContainsSubstring("an attack on the king with a move to h4"));
}

TEST_CASE_METHOD(CoachDesk, "No trap and no pin is told of a piece that is simply taken") {
    const Decision trap = at("r1bqkb2/1ppp2pN/2n2n2/p3p1B1/1P2P3/1QPP4/P4PPP/RN2K2R w KQ - 3 17");
    CHECK_THAT(said(judged(trap, "g5f6")), !ContainsSubstring("trapped"));
    const Judgement pin = given("rnb1kb1r/ppppqppp/5n2/4Q3/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 1 4",
                                "d2d4 e7e5 d4e5 f6e4 b1d2 e4c5", "e5e7 f8e7 b1c3 b8c6", 150);
    CHECK_THAT(said(pin), ContainsSubstring("Qxe5") && !ContainsSubstring("pinned"));
}

TEST_CASE_METHOD(CoachDesk, "A skewer of king and queen is not told as a line that is cut") {
    const Judgement judgement =
        judged(at("r3kb1r/pppb1ppp/8/n2Pp3/8/3B4/PP1P1PqP/RNBQK2R w KQkq - 0 10"), "e1e2");
    REQUIRE_FALSE(judgement.causes.empty());
    CHECK(cause_name(judgement.causes.front()) == "allows-skewer");
}

TEST_CASE_METHOD(CoachDesk, "A missed mate is one whole sentence, in notation or in words") {
    const Judgement missed = judged(at("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 30"), "h2h3");
    CHECK(to(White).reading(true).comment(missed) ==
          "You could mate at once with Rd8#. The king is shut in on the back rank by its own "
          "pieces.");
    CHECK_THAT(to(White).reading(false).comment(missed),
               ContainsSubstring("You could mate at once by moving the rook to d8."));
}

}  // namespace
}  // namespace ferz
