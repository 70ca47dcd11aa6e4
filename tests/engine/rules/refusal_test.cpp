#include "rules/refusal.hpp"

#include <sstream>

#include "notation/attempt.hpp"
#include "notation/fen.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

using enum RefusalReason;

// Plays all the moves but the last, which is only tried.
tl::expected<Move, Refusal> last_move_of(std::string_view fen, const std::string& moves) {
    GameTree game(test::position(fen));
    NodeId node = GameTree::root;
    std::istringstream words(moves);
    std::string word;
    for (words >> word; !words.eof(); words >> word) {
        node = game.add(node, test::move(game.position(node), word));
    }
    return try_move(game, node, parse_attempt(word));
}

Refusal refusal_of(std::string_view fen, const std::string& moves) {
    const auto ruling = last_move_of(fen, moves);
    REQUIRE_FALSE(ruling.has_value());
    return ruling.error();
}

constexpr std::string_view rooks_at_home = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

TEST_CASE("An illegal move gets the first reason that applies, with its squares") {
    struct Example {
        std::string_view fen;
        std::string moves;
        RefusalReason reason;
        Square culprit = NoSquare;
        Square attacked = NoSquare;
    };
    const std::vector<Example> examples{
        {start_fen, "e2", Unreadable},
        {start_fen, "0000", Unreadable},
        {start_fen, "e2e4x", Unreadable},
        {start_fen, "e4e5", NoPieceThere},
        {start_fen, "e7e5", NotYourPiece, E7},
        {"4k3/8/8/8/8/8/8/4KB1R w - - 0 1", "e1g1", CastlingRightLost},
        {start_fen, "e1g1", CastlingPathBlocked, F1},
        {"4r2k/8/8/8/8/8/8/RN2K3 w Q - 0 1", "e1c1", CastlingPathBlocked, B1},
        {"k3rr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", CastlingOutOfCheck, E8, E1},
        {"k4rr1/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", CastlingThroughCheck, F8, F1},
        {"k5r1/8/8/8/8/8/8/4K2R w K - 0 1", "e1h1", CastlingIntoCheck, G8, G1},
        {"4k3/8/8/8/8/8/8/rRK5 w B - 0 1", "c1b1", CastlingIntoCheck, A1, C1},
        {start_fen, "a1b2", OwnPieceOnTarget, B2},
        {start_fen, "e2e2", OwnPieceOnTarget, E2},
        {start_fen, "e2e4 e7e5 e4e6", PawnDoubleStepSpent},
        {start_fen, "e2e5", WrongShape},
        {start_fen, "e2e4 e7e5 e4e3", WrongShape},
        {start_fen, "g1g3", WrongShape},
        {start_fen, "e2e4 e7e5 e4e5", PawnBlocked, E5},
        {start_fen, "g1f3 e7e5 f2f4", PawnBlocked, F3},
        {start_fen, "e2e4 a8a1", PathBlocked, A7},
        {start_fen, "e2e4 a7a6 e4e5 d7d5 h2h3 h7h6 e5d6", EnPassantExpired, D5},
        {start_fen, "e2e4 d7d5 e4e5 h7h6 e5d6", EnPassantExpired, D5},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "e1e2 e8e7 e5d6", EnPassantExpired, D5},
        {start_fen, "e2e4 d7d6 e4e5 d6d5 e5d6", PawnNothingToCapture},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - - 0 2", "e5d6", PawnNothingToCapture},
        {"k3r3/8/8/8/8/8/4K3/8 w - - 0 1", "e2e1", KingIntoCheck, E8, E1},
        {"k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2c3", Pinned, E8, E1},
        {"4k3/8/8/K2Pp2r/8/8/8/8 w - e6 0 2", "d5e6", Pinned, H5, A5},
        {"k3r3/8/8/8/8/5n2/4B3/4K3 w - - 0 1", "e2f3", Pinned, E8, E1},
        {"k3r3/6P1/8/8/8/8/8/4K3 w - - 0 1", "g7g8", CheckUnanswered, E8, E1},
        {"k7/6P1/8/8/8/8/8/4K3 w - - 0 1", "g7g8", PromotionRequired},
        {"k7/6P1/8/8/8/8/8/4K3 w - - 0 1", "g7g8k", PromotionInvalid},
        {"k7/6P1/8/8/8/8/8/4K3 w - - 0 1", "g7g8p", PromotionInvalid},
        {start_fen, "e2e4q", PromotionInvalid},
        {rooks_at_home, "e1g1q", PromotionInvalid},
    };
    for (const Example& example : examples) {
        CAPTURE(example.fen, example.moves);
        const Refusal refusal = refusal_of(example.fen, example.moves);
        CHECK(refusal.reason == example.reason);
        CHECK(refusal.culprit == example.culprit);
        CHECK(refusal.attacked == example.attacked);
    }
}

TEST_CASE("A lost castling right names who lost it first, and on which move") {
    using enum CastlingLoss::Cause;
    const auto [moves, cause, move_number, culprit] =
        GENERATE(table<std::string, CastlingLoss::Cause, int, Square>({
            {"a1b1 a8b8 e1e2 b8a8 e2e1 a8b8 e1g1", KingMoved, 2, E1},
            {"a1b1 a8b8 e1e2 b8a8 e2e1 a8b8 e1c1", RookMoved, 1, A1},
            {"h1h2 a8b8 h2h1 b8a8 e1g1", RookMoved, 1, H1},
            {"a1a2 a8a2 h1h2 a2a8 h2h1 e8c8", RookMoved, 1, A8},
            {"a1b1 h8h1 e1g1", RookCaptured, 1, H1},
            {"e1c1 a8b8 d1d2 b8a8 c1d1 a8b8 d1e1 b8a8 e1g1", Castled, 1, E1},
        }));
    CAPTURE(moves);
    const Refusal refusal = refusal_of(rooks_at_home, moves);
    REQUIRE(refusal.castling_loss);
    CHECK(refusal.castling_loss->cause == cause);
    CHECK(refusal.castling_loss->move_number == move_number);
    CHECK(refusal.culprit == culprit);
}

TEST_CASE("On a board the king castles by either gesture, and in UCI by one") {
    const Position standard = test::position(rooks_at_home);
    CHECK(try_move(standard, {E1, G1}).value() == Move(E1, H1, MoveKind::Castling));
    CHECK(try_move(standard, {E1, H1}).value() == Move(E1, H1, MoveKind::Castling));
    CHECK_FALSE(try_move(standard, {E1, H1}, CastlingInput::UciForm).has_value());

    const Position shuffled = test::position("4k3/8/8/8/8/8/8/RK5R w HA - 0 1");
    CHECK(try_move(shuffled, {B1, G1}).value() == Move(B1, H1, MoveKind::Castling));
    CHECK(try_move(shuffled, {B1, A1}).value() == Move(B1, A1, MoveKind::Castling));
    CHECK(try_move(shuffled, {B1, C1}).value() == Move(B1, C1));
    CHECK_FALSE(try_move(shuffled, {B1, G1}, CastlingInput::UciForm).has_value());
}

TEST_CASE("At mate every escape has its reason, the pinned defender included") {
    const auto escapes = failed_escapes(test::position("6rk/4pNpp/8/8/8/8/8/K7 b - - 0 1"));
    CHECK(escapes.size() == 3);

    const auto with_pin = failed_escapes(test::position("3rkr2/3pqp2/3N4/8/8/8/8/K3R3 b - - 0 1"));
    REQUIRE(with_pin.size() == 6);
    CHECK(with_pin.back().reason == Pinned);
    CHECK(with_pin.back().attempt == MoveAttempt{E7, D6});
    CHECK(with_pin.back().culprit == E1);
}

}  // namespace
}  // namespace ferz
