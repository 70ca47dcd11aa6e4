#include <algorithm>

#include "analysis/arrows.hpp"
#include "analysis/claims.hpp"
#include "coach_desk.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

using test::CoachDesk;

TEST_CASE_METHOD(CoachDesk, "A gain that the scores do not bear out is not counted") {
    constexpr std::string_view fen =
        "rn1q1rk1/ppp2ppp/5n2/8/1bBP2b1/1QN2N2/PP3PPP/R1B2RK1 b - - 8 9";
    const std::string played = "b4d6 f3e5 b8c6 e5f7 f8f7 c4f7 g8h8";
    const auto told = [&](Score loss) { return said(given(fen, played, "g4f3 g2f3", loss)); };
    CHECK_THAT(told(400), ContainsSubstring("you lose a rook and a pawn for a knight"));
    CHECK_THAT(told(150), ContainsSubstring("pinned") && !ContainsSubstring("lose"));
}

TEST_CASE_METHOD(CoachDesk, "A line in which the defender had a choice is only an example") {
    CHECK_THAT(said(given("3q1k2/2p1Rp2/1p4p1/r6p/2P5/3P1P2/2P2KP1/4Q3 w - - 9 37",
                          "e7e5 d8d4 e5e3 a5a1 e1d2 d4h4 f2e2", "e7e4 f8g7", 450)),
               ContainsSubstring("play may go 38.Re3 Ra1 39.Qd2 Qh4+"));
}

TEST_CASE_METHOD(CoachDesk, "A rook that could have gone elsewhere is not said to be lost") {
    const Judgement judgement =
        given("r1q3k1/1b2b1p1/p1p1pr1p/1p6/1Pp1PP2/P1N5/4B1PP/2QRR2K b - - 1 20",
              "c8c7 e4e5 f6f5 e2g4 a8f8 g4f5 f8f5", "c6c5 b4c5 c8c5", 250);
    CHECK_THAT(said(judgement), ContainsSubstring("drives your rook") &&
                                    !ContainsSubstring("cannot be saved") &&
                                    !ContainsSubstring("lose"));
}

TEST_CASE_METHOD(CoachDesk, "A knight that is traded is not said to be lost") {
    Judgement judgement = given("1r1qk2r/p2b2pp/3p4/1Np2n2/P7/3Q4/1P3PPP/R1B1KB1R b KQk - 1 15",
                                "f5d4 b5d4 c5d4 d3d4 e8g8", "e8g8 f1e2", 200);
    judgement.rating = 900;
    CHECK_THAT(said(judgement), ContainsSubstring("the trades there cost you a pawn"));
}

TEST_CASE_METHOD(CoachDesk, "A knight that the better move trades is not lost anyway") {
    CHECK_THAT(said(given("r1bqkb1r/pppp2pp/2n1p3/3nP3/2B5/2N2N2/PPP2PPP/R1BQK2R b KQkq - 2 7",
                          "c6a5 c3d5 e6d5 c4d5", "d5c3 b2c3", 300)),
               ContainsSubstring("you lose a pawn") && !ContainsSubstring("loses it too"));
}

TEST_CASE_METHOD(CoachDesk, "A smothered mate comes before the queen that hangs") {
    const Judgement judgement =
        judged(at("3r2k1/pb3ppp/2pN4/1qP1p3/1P6/PB2nQ2/6PP/R5K1 b - - 2 21", 800), "b7a6");
    CHECK_THAT(said(judgement), ContainsSubstring("mate in 3"));
}

TEST_CASE_METHOD(CoachDesk, "A fork that comes after the better move too is not the cause") {
    CHECK_THAT(said(given("3rr1k1/5ppp/pp1b1n2/2Ppq3/3Np1b1/2P1P1P1/PB3PBP/1R2QRK1 b - - 0 17",
                          "b6c5 d4c6 e5f5 c6d8 e8d8", "d6c5 d4c6 e5e6 c6d8 e8d8", 200)),
               !ContainsSubstring("fork"));
}

TEST_CASE_METHOD(CoachDesk, "A bishop whose capture allows mate is not said to be lost") {
    CHECK_THAT(said(judged(at("2N4k/6pp/pr2B3/4p3/8/Q7/P2P1PPP/2B2RK1 w - - 3 32"), "a3f3")),
               ContainsSubstring("mate") && !ContainsSubstring("takes it"));
}

TEST_CASE_METHOD(CoachDesk, "A mate in three that starts with a capture is told as mate") {
    CHECK_THAT(said(judged(at("1k1r3r/1b3R1R/p4N2/1p3B2/3p2P1/P7/1PPn4/2K5 b - - 2 30"), "d2f1")),
               ContainsSubstring("Rxb7+") && !ContainsSubstring("takes it"));
}

TEST_CASE_METHOD(CoachDesk, "A check that can be blocked is not said to cost castling") {
    CHECK_THAT(said(given("1r1qk2r/p2b2pp/3p4/2p2n2/P7/2NQ4/1P3PPP/R1B1KB1R w KQk - 0 15",
                          "c3b5 e8g8", "d3e4 e8f8", 150)),
               !ContainsSubstring("has to move"));
}

TEST_CASE_METHOD(CoachDesk, "A fork of king and rook is named, whatever the engine takes") {
    CHECK_THAT(said(given("5k1r/ppp3p1/5p1n/8/1q1r1B2/3B1Q2/PPPK1PPP/R5NR w - - 2 16",
                          "c2c3 b4b2 d2d1 b2c3 a1c1", "d2c1", 500)),
               ContainsSubstring("your king and your rook on a1") && !ContainsSubstring("pawns"));
}

TEST_CASE_METHOD(CoachDesk, "A pawn that is taken is not all, where a rook is trapped by it") {
    const Judgement judgement =
        judged(at("rn2kbnr/p4ppp/1p6/1Ppb4/8/8/P1P2PPP/RNB1KBNR w KQkq - 0 10"), "f1d3");
    CHECK_THAT(said(judgement), ContainsSubstring("your rook on h1 is trapped"));
}

TEST_CASE_METHOD(CoachDesk, "The right move in the wrong order could have waited") {
    const Judgement judgement = given("r3kB1Q/p2nn3/2p5/1p5P/3Ppqp1/2P5/PP6/RN1K1BNR b q - 0 19",
                                      "d7f8 g1e2", "f4f1 d1d2 d7f8", 500);
    CHECK(comes_too_soon(judgement));
    CHECK_THAT(said(judgement),
               ContainsSubstring("That move could wait") && ContainsSubstring("the bishop on f1"));
}

TEST_CASE_METHOD(CoachDesk, "A club player is not told that the king defends f7") {
    Judgement judgement = given("r2qkbnr/ppp2p1p/2np4/6p1/2BPPpb1/5N2/PPP3PP/RNBQ1RK1 w kq - 1 7",
                                "c4f7 e8f7 c2c3", "c2c3 d8e7", 250);
    CHECK_THAT(said(judgement), ContainsSubstring("it was defended"));
    judgement.rating = 1900;
    CHECK_THAT(said(judgement), ContainsSubstring("The sacrifice does not work"));
}

TEST_CASE_METHOD(CoachDesk, "A beginner hears one move, and sees the other as an arrow") {
    Judgement fork =
        given("r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 20", "h7h6 d5c7 e8d7 c7a8", "e8d7 a2a3", 400);
    fork.rating = 800;
    CHECK_THAT(said(fork), ContainsSubstring("on c7") && !ContainsSubstring("d7"));

    Judgement loosening = given("rn2kb2/p3n2Q/2pqb3/1p1p3P/3P2p1/2P1P3/PP3P2/RNB1KBNR w KQq - 0 13",
                                "f2f3 e6f5 h7h8", "h7c2 b8d7", 200);
    loosening.rating = 800;
    CHECK_THAT(said(loosening), ContainsSubstring("to c2") && !ContainsSubstring("f5"));
    const std::vector<CommentMark> marks = arrows_for(loosening);
    CHECK(std::ranges::count(marks, CommentMark{CommentMark::Colour::Red, E6, F5}) == 1);
}

TEST_CASE_METHOD(CoachDesk, "A threat that stands for two moves is explained once") {
    const GameReview review = reviewed("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. h3 h6 5. a3 *");
    CHECK_FALSE(review.moves.at(6).repeats);
    CHECK_THAT(said(review.moves.at(8)), ContainsSubstring("The same threat still stands"));
    const std::vector<std::size_t> moments = review.key_moments();
    CHECK(std::ranges::count(moments, std::size_t{8}) == 0);
}

}  // namespace
}  // namespace ferz
