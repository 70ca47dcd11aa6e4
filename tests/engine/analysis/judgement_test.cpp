#include "analysis/game_review.hpp"
#include "analysis/hint.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

struct Desk {
    Searcher searcher{analysis_hash_megabytes};
    Analyst analyst{searcher, {}};

    Judgement judged(const Position& position, std::string_view uci) {
        return judge_move(analyst, Decision(PositionInGame{position}), test::move(position, uci));
    }

    std::string main_cause(std::string_view fen, std::string_view uci) {
        const Judgement judgement = judged(test::position(fen), uci);
        return judgement.causes.empty() ? "" : cause_name(judgement.causes.front());
    }
};

Position opening(std::string_view moves) {
    return test::after(Position::start(), moves);
}

TEST_CASE("Winning chances follow Lichess's curve and stop at ten pawns") {
    CHECK(winning_chances(0) == Approx(50));
    CHECK(winning_chances(mate_in(3)) == Approx(97.545).margin(0.001));
    CHECK(winning_chances(-9000) == Approx(2.455).margin(0.001));
}

TEST_CASE("Verdicts begin at 5, 10 and 15 points") {
    CHECK(verdict_for(4.99) == Verdict::Good);
    CHECK(verdict_for(5) == Verdict::Inaccuracy);
    CHECK(verdict_for(10) == Verdict::Mistake);
    CHECK(verdict_for(15) == Verdict::Blunder);
}

TEST_CASE("One blunder shows in the accuracy of a long game") {
    std::vector<double> losses(30, 0.0);
    CHECK(accuracy_of(losses) == Approx(100));
    losses.back() = 60;
    CHECK(accuracy_of(losses) == Approx(79.9).margin(0.1));
}

TEST_CASE("Accuracy weighs a move by how much the game swings around it") {
    // By Lichess's method: moves of 100, 18.8 and 100 points, with weights of 0.5, 12 and 0.5.
    const std::vector<double> chances{50, 50, 50, 13.4, 13.4, 13.4};
    CHECK(game_accuracy(chances, true) == Approx((24.98 + 40.95) / 2).margin(0.1));
    CHECK(game_accuracy(chances, false) == Approx(100));
}

TEST_CASE_METHOD(Desk, "Each kind of fault is named by its cause") {
    CHECK(main_cause("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", "d8g5") ==
          "hangs-piece");
    CHECK(main_cause("rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "d2d3") ==
          "misses-free-piece");
    CHECK(main_cause("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "f3e5") ==
          "losing-exchange");
    CHECK(main_cause("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1", "h7h6") == "allows-fork");
    CHECK(main_cause("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1", "a8a2") == "allows-back-rank-mate");
    CHECK(main_cause("7k/5K2/8/8/8/8/8/1Q6 w - - 0 1", "b1g6") == "stalemate");
    CHECK(main_cause("r7/P4k2/8/8/8/8/5K2/R7 b - - 0 1", "f7e7").empty());
    CHECK(main_cause("8/8/4k3/P7/8/8/8/7K b - - 0 1", "e6e5") == "allows-promotion");
}

TEST_CASE_METHOD(Desk, "A mate in one that is missed is told even though the win stays safe") {
    const Judgement judgement = judged(test::position("7k/8/6K1/8/8/8/8/1Q6 w - - 0 1"), "b1c1");
    CHECK(judgement.verdict == Verdict::Good);
    REQUIRE(judgement.causes.size() == 1);
    CHECK(cause_name(judgement.causes.front()) == "misses-mate");
}

TEST_CASE_METHOD(Desk, "Repeating a won position is a fault only the third time") {
    PositionInGame game{test::position("4k3/8/8/8/8/8/R7/4K3 w - - 0 1")};
    const auto shuffle_and_return = [&](std::initializer_list<std::string_view> moves) {
        for (const std::string_view move : moves) {
            game = game.after(test::move(game.position, move));
        }
        return judge_move(analyst, Decision(game), {B2, A2});
    };
    CHECK_FALSE(shuffle_and_return({"a2b2", "e8d8"}).is_fault());
    CHECK(cause_name(shuffle_and_return({"b2a2", "d8e8", "a2b2", "e8d8"}).causes.at(0)) ==
          "allows-repetition");
}

TEST_CASE_METHOD(Desk, "A forced move is never blamed") {
    const Judgement judgement =
        judged(test::position("R5k1/4rppp/8/8/8/8/8/6K1 b - - 0 1"), "e7e8");
    CHECK(judgement.verdict == Verdict::Best);
    CHECK(judgement.causes.empty());
}

TEST_CASE_METHOD(Desk, "No move is blamed where every move loses alike") {
    const Position hopeless = test::position("7k/p7/6K1/8/8/8/8/1R6 b - - 0 1");
    for (const std::string_view move : {"a7a6", "a7a5", "h8g8"}) {
        CHECK_FALSE(judged(hopeless, move).is_fault());
    }
}

TEST_CASE_METHOD(Desk, "The review of a scholar's mate finds the move that allowed it") {
    GameTree tree;
    for (const auto* text : {"e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"}) {
        tree.add(tree.line_end(), test::move(tree.position(tree.line_end()), text));
    }
    double done = 0;
    const GameReview review =
        review_game(analyst, tree, {.progress = [&done](double share) { done = share; }}).value();
    CHECK(done == 1);
    CHECK(review.matches(tree));
    CHECK(review.moves[5].verdict == Verdict::Blunder);
    CHECK(cause_name(review.moves[5].causes.at(0)) == "allows-mate");
    CHECK(review.moves[6].verdict == Verdict::Best);
    CHECK(review.key_moments().back() == 5);
    CHECK(review.accuracy(White) > review.accuracy(Black));
    tree.remove(tree.line_end());
    CHECK_FALSE(review.matches(tree));
}

TEST_CASE("A review that is stopped gives no verdicts") {
    std::stop_source stop;
    stop.request_stop();
    Searcher searcher(1);
    Analyst analyst(searcher, stop.get_token());
    GameTree tree;
    tree.add(GameTree::root, test::move(Position::start(), "e2e4"));
    CHECK_FALSE(review_game(analyst, tree));
}

TEST_CASE_METHOD(Desk, "The threat of a scholar's mate is seen, and the hint speaks of it") {
    const Position position = opening("e2e4 e7e5 f1c4 b8c6 d1h5");
    const Threat threat = find_threat(analyst, {position}).value();
    CHECK(threat.tactic.motif == Motif::Mate);
    CHECK(threat.line.move(0) == Move(H5, F7));
    CHECK(find_hint(analyst, Decision(PositionInGame{position})).value().step.kind ==
          PlanKind::StopMate);
}

TEST_CASE_METHOD(Desk, "Nothing is threatened at the start") {
    CHECK_FALSE(find_threat(analyst, {Position::start()}));
}

TEST_CASE_METHOD(Desk, "A hint names the tactic, and there is none after mate") {
    const Position forkable = test::position("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1");
    const Hint hint = find_hint(analyst, Decision(PositionInGame{forkable})).value();
    CHECK(hint.step.kind == PlanKind::Combination);
    CHECK(hint.tactic.motif == Motif::Fork);
    CHECK_FALSE(find_hint(analyst, Decision(PositionInGame{opening("f2f3 e7e5 g2g4 d8h4")})));
}

}  // namespace
}  // namespace ferz
