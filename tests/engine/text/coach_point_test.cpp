#include <algorithm>

#include "analysis/arrows.hpp"
#include "coach_desk.hpp"
#include "notation/taken_back.hpp"
#include "support/catch.hpp"
#include "text/coach_story.hpp"

namespace ferz {
namespace {

using test::CoachDesk;

constexpr std::string_view opera_game =
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 "
    "9. Bg5 b5 *";
constexpr std::string_view mate_in_four = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

std::string main_cause_of(const Judgement& judgement) {
    return judgement.causes.empty() ? "" : cause_name(judgement.causes.front());
}

TEST_CASE_METHOD(CoachDesk, "A move is judged alike whatever was judged before it") {
    const Decision decision = at("r1b2rk1/ppp1qpb1/4p1pp/4n3/8/2N2N1Q/PP3PPP/R1BR2K1 w - - 0 16");
    const Judgement first = judged(decision, "c1h6");
    judged(decision, "f3e5");
    const Judgement second = judged(decision, "c1h6");
    CHECK(main_cause_of(first) == "allows-overload");
    CHECK(first.lines() == second.lines());
    CHECK(first.loss == second.loss);
}

TEST_CASE_METHOD(CoachDesk, "A rook that could simply be taken comes before anything subtle") {
    const Judgement judgement =
        judged(at("6k1/6p1/3N3p/p7/1pr1p3/P5P1/1PP2P1P/3B2K1 w - - 0 32"), "d1e2");
    CHECK_THAT(said(judgement), ContainsSubstring("Nxc4: nothing defends the rook on c4"));
}

TEST_CASE_METHOD(CoachDesk, "A pawn is named by where it stands now") {
    const Judgement judgement =
        judged(at("r3k2r/pbpn3p/1pn1pPp1/3p4/1b6/2NP1P2/PQP1B1PP/R3K1NR b KQkq - 1 14"), "b4c3");
    CHECK_THAT(said(judgement), !ContainsSubstring("pawn on f7"));
}

TEST_CASE_METHOD(CoachDesk, "A pawn that queens next move is the threat") {
    const Decision decision = at("6k1/8/7p/8/p2r4/6P1/p4PKP/8 w - - 0 41");
    CHECK(find_threat(analyst, decision.situation()).value().line.move(0) ==
          Move::promoting(A2, A1, Queen));
}

TEST_CASE_METHOD(CoachDesk, "A guard that is drawn away is named, and not the count of material") {
    const Judgement judgement =
        judged(at("r3r1k1/ppp2ppp/2n5/8/3p1Q2/2N1B3/PPq1BPPP/1R2K2R w K - 0 18"), "e3d4");
    CHECK_THAT(said(judgement), ContainsSubstring("Rxe2+") && ContainsSubstring("rook on b1"));
}

TEST_CASE_METHOD(CoachDesk, "A move that ignores a check and a capture behind it is a fault") {
    const Judgement judgement =
        judged(at("2q3k1/p3b1pp/2p2r1r/1p6/3PPp2/5N1P/PP2QPK1/R6R w - - 5 28"), "a2a4");
    CHECK(judgement.verdict >= Verdict::Mistake);
    CHECK_THAT(said(judgement), ContainsSubstring("g6+"));
}

TEST_CASE_METHOD(CoachDesk, "A capture is explained by the recapture that fails") {
    const Judgement judgement =
        judged(at("k7/p1p4p/1rnq2p1/1B1p1p2/Q1nP4/1PB2P1P/K3rP2/2RR4 w - - 1 31", 1880), "a2a1");
    CHECK_THAT(said(judgement),
               ContainsSubstring("Qxb5 runs into mate") && ContainsSubstring("Qa3+"));
    CHECK(std::ranges::any_of(judgement.lines(), [](const std::vector<Move>& line) {
        return line.size() > 2 && line[2] == Move(A4, B5);
    }));
}

TEST_CASE_METHOD(CoachDesk, "A move that stops mate in a lost game is not blamed for a piece") {
    CHECK_FALSE(judged(at("r1q5/p1pnR3/1p1PNp1k/7p/2BP3r/2P2P2/PPQ2P2/3R1K2 b - - 1 28"), "c8g8")
                    .is_fault());
}

TEST_CASE_METHOD(CoachDesk,
                 "A knight that cannot be taken for a pawn that would queen is not lost") {
    CHECK_FALSE(judged(at("8/6p1/4Pk2/1p4N1/8/P7/4KP2/8 w - - 0 39"), "e2d3").is_fault());
}

TEST_CASE_METHOD(CoachDesk, "No arrow goes where its piece could not") {
    const Judgement judgement =
        judged(at("1k3r2/2pN3p/p2bpr2/qp1p4/P2P2P1/1PP3QP/2K1RP2/4R3 b - - 1 28"), "b8a7");
    const Position next = judgement.best_line().after(0);
    REQUIRE(judgement.causes.at(0).missed);
    for (const CommentMark& mark : arrows_for(judgement)) {
        if (mark.colour == CommentMark::Colour::Yellow && mark.from != mark.to) {
            CHECK(contains(victims_of(next, mark.from), mark.to));
        }
    }
}

TEST_CASE_METHOD(CoachDesk, "A threat is made by one move and ignored by the next") {
    const Judgement threat = judged(after_moves("1. e4 e5 2. Qh5 Nc6 *"), "f1c4");
    CHECK(threat.threatens.value().line.move(0) == Move(H5, F7));
    CHECK_THAT(said(threat), ContainsSubstring("You threaten mate on f7."));
    CHECK(judged(after_moves("1. e4 e5 2. Qh5 Nc6 3. Bc4 *"), "g8f6").ignores == Move(H5, F7));
    // The queen could be taken already, so this move made no threat.
    CHECK_FALSE(judged(after_moves("1. e4 e5 2. Nf3 Qg5 *"), "a2a3").threatens);
}

TEST_CASE_METHOD(CoachDesk, "A sound move is told by what it is for") {
    const auto purpose = [&](std::string_view pgn, std::string_view uci) {
        return said(judged(after_moves(pgn, 1500), uci));
    };
    CHECK_THAT(purpose("1. e4 e5 2. Nf3 *", "b8c6"), ContainsSubstring("defends the pawn on e5"));
    CHECK_THAT(purpose("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *", "c2c3"),
               ContainsSubstring("prepares d4"));
    CHECK_THAT(purpose("1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 *", "f8e7"),
               ContainsSubstring("frees the knight on f6 from the pin"));
}

TEST_CASE_METHOD(CoachDesk, "Morphy's knight sacrifice is explained by what follows it") {
    const Judgement judgement = judged(after_moves(opera_game, 1800), "c3b5");
    CHECK(judgement.praise.value().merit == Merit::Sacrifice);
    CHECK_THAT(said(judgement), ContainsSubstring("cxb5") && ContainsSubstring("Bxb5+"));
}

TEST_CASE_METHOD(CoachDesk, "A beginner is told a fork in words, and a reader in notation") {
    const Judgement fork =
        given("r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 20", "h7h6 d5c7 e8d7 c7a8", "e8d7 a2a3", 400);
    CHECK_THAT(to(Black).reading(false).explain(fork),
               ContainsSubstring("give check with the knight on c7"));
    CHECK_THAT(to(Black, LanguageId::Russian).reading(false).explain(fork),
               ContainsSubstring("дать шах конём на c7"));
    CHECK_THAT(to(Black).reading(true).explain(fork), ContainsSubstring("Nc7+"));
    CHECK_THAT(to(White).comment(fork), ContainsSubstring("Black went wrong here."));
}

TEST_CASE_METHOD(CoachDesk, "A rook offered for stalemate is no fault, and taking it no feat") {
    CHECK_FALSE(judged(at("8/6R1/8/8/8/5k2/5q2/7K w - - 1 61"), "g7g3").is_fault());
    CHECK_FALSE(judged(at("7k/5Q2/8/8/8/8/8/4rK2 w - - 1 61"), "f1e1").praise);
}

TEST_CASE_METHOD(CoachDesk, "A win that runs out of moves is lost to the fifty-move rule") {
    const Judgement judgement = judged(at("8/8/8/4k3/8/8/3P4/R3K3 w - - 98 90"), "a1a2");
    CHECK_THAT(said(judgement), ContainsSubstring("fifty moves"));
}

TEST_CASE_METHOD(CoachDesk,
                 "In an ending that a table knows, the move that lets the win go is named") {
    const Judgement judgement = judged(at("8/8/4k3/8/8/3K4/4P3/8 w - - 0 50"), "e2e4");
    CHECK_THAT(said(judgement), ContainsSubstring("This was a win in") &&
                                    ContainsSubstring("now it is a draw") &&
                                    !ContainsSubstring("force mate"));
}

TEST_CASE_METHOD(CoachDesk,
                 "The story of a scholar's mate tells how it ended, and has its lesson") {
    const GameReview review = reviewed(mate_in_four);
    const GameStory story = story_of(review, Black);
    CHECK(story.work_on.value().lesson == "scholars-mate");
    CHECK(tell_story(to(Black), review, story).turn ==
          "The game was decided on move 3 (Nf6): you overlooked the threat of mate in 1 move. "
          "White gave "
          "mate on move 4.");
    CHECK_THAT(tell_story(CoachWords(Language()), review, story).joined(),
               !ContainsSubstring("you") && !ContainsSubstring("You"));
}

TEST_CASE_METHOD(CoachDesk, "A pawn that was taken as bait is the lesson of its game") {
    const GameReview review = reviewed("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 *");
    CHECK(story_of(review, White).work_on.value().habit == Habit::DistrustGifts);
}

TEST_CASE_METHOD(CoachDesk, "A review knows what was taken back") {
    GameTree tree = read_first_game("1. e4 e5 2. Nf3 Nc6 *").value().tree;
    note_taken_back(tree, {tree.step(GameTree::root, 3), Move(D8, G5)});
    const GameReview review = review_game(analyst, tree).value();
    const GameStory story = story_of(review, Black);
    CHECK(story.work_on.value().habit == Habit::LookWhereItLands);
    CHECK_THAT(tell_story(to(Black), review, story).accuracy_note,
               ContainsSubstring("You took back 1 mistake"));
}

TEST_CASE_METHOD(CoachDesk, "A level game that is lost on time is about the clock") {
    const PgnGame game =
        read_first_game("[Termination \"Time forfeit\"]\n[Result \"0-1\"]\n1. e4 e5 0-1").value();
    const GameReview review = review_game(analyst, game.tree, {.end = end_in(game.tags)}).value();
    const GameStory story = story_of(review, White);
    CHECK(story.work_on.value().habit == Habit::MindTheClock);
    CHECK_THAT(tell_story(to(White), review, story).turn, ContainsSubstring("You ran out of time"));
}

TEST_CASE_METHOD(CoachDesk, "A review that is shared among analysts is the same review") {
    const GameTree tree = read_first_game(mate_in_four).value().tree;
    const auto by_another = [](const std::function<void(Analyst&)>& work) {
        CoachDesk other;
        other.judged(at("8/8/4k3/P7/7p/8/6P1/7K b - - 0 1"), "e6e5");
        work(other.analyst);
    };
    const GameReview alone = review_game(analyst, tree).value();
    const GameReview shared = review_game(analyst, tree, {.spread = by_another}).value();
    CHECK(std::ranges::equal(alone.moves, shared.moves, {}, &Judgement::lines, &Judgement::lines));
}

}  // namespace
}  // namespace ferz
