#include "eval/evaluator.hpp"
#include "search/searcher.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

namespace {

/// Beyond this a review speaks of a clear advantage.
constexpr Score clear_advantage = 150;

Position turned_round(const Position& position) {
    Setup setup{.side_to_move = ~position.side_to_move()};
    for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.piece_on(square);
        setup.placement[H8 - square] = make_piece(~color_of(piece), type_of(piece));
    }
    return Position::from_setup(setup).value();
}

Score searched_score(const Position& position) {
    return Searcher(1).search(position, {}, {.soft_nodes = 20'000}).lines.front().score;
}

}  // namespace

TEST_CASE("More material is no advantage in the drawn endings that a learner meets") {
    const auto [name, fen] = GENERATE(table<const char*, const char*>({
        {"wrong bishop, two pawns", "7k/8/8/7P/5K1P/8/8/5B2 w - -"},
        {"wrong bishop, three pawns", "8/6k1/8/7P/5K1P/3B3P/8/8 w - -"},
        {"wrong bishop, and the defender has a pawn", "7k/p7/8/7P/5K2/8/8/5B2 w - -"},
        {"opposite bishops, a pawn up", "8/5k2/4b1p1/5p1p/3B1P1P/2P1K1P1/8/8 w - -"},
        {"opposite bishops, two pawns up", "6b1/3k4/8/3PP3/1B2K3/8/8/8 w - -"},
        {"a knight against a pawn", "8/8/4k3/4p3/8/3NK3/8/8 w - -"},
        {"two minor pieces against one", "8/8/3bk3/8/8/3NKB2/8/8 w - -"},
        {"rook and knight against rook", "r7/8/4k3/8/8/3NK3/8/7R w - -"},
        {"rook and bishop against rook", "r7/8/4k3/8/8/3BK3/8/7R w - -"},
        {"rook against bishop", "7k/7b/5K2/8/8/8/8/2R5 b - -"},
        {"rook against knight", "8/8/3nk3/8/8/4K3/8/7R w - -"},
        {"Philidor's position", "4k3/R7/7r/3KP3/8/8/8/8 w - -"},
        {"a passive rook against a knight's pawn", "1r4k1/R7/6PK/8/8/8/8/8 w - -"},
        {"rook and pawn against queen", "8/5pk1/4r3/8/3K4/8/8/4Q3 w - -"},
        {"a bishop's pawn against queen", "K7/8/Q7/8/8/8/5pk1/8 w - -"},
        {"a rook's pawn against queen", "7K/8/7Q/8/8/8/pk6/8 w - -"},
        {"a blocked knight's pawn and a bishop", "6k1/6p1/6P1/4K3/3B4/8/8/8 w - -"},
        {"a knight tied to a rook's pawn", "7k/7P/8/6N1/4K3/8/8/8 w - -"},
    }));
    INFO(name);
    CHECK(std::abs(searched_score(test::position(fen))) < clear_advantage);
    CHECK(std::abs(searched_score(turned_round(test::position(fen)))) < clear_advantage);
}

TEST_CASE("The wins that look like those draws are still wins") {
    const auto [name, fen] = GENERATE(table<const char*, const char*>({
        {"the right bishop", "7k/8/8/7P/5K2/8/8/4B3 w - -"},
        {"wrong bishop, king cut off", "5k2/8/7P/3B4/5K2/8/8/8 w - -"},
        {"wrong bishop, and a knight's pawn", "7k/8/8/7P/5KP1/8/8/5B2 w - -"},
        {"opposite bishops, pawns far apart", "8/3k4/3b4/1P3P2/2B1K3/8/8/8 w - -"},
        {"opposite bishops, pawns on the sixth rank", "4k3/8/3PP3/3K4/2B4b/8/8/8 w - -"},
        {"rook against a bishop that it wins", "5bk1/8/6K1/8/8/8/8/R7 w - -"},
        {"Lucena's position", "1K1k4/1P6/8/8/8/8/r7/2R5 w - -"},
        {"a passive rook against a centre pawn", "1r2k3/7R/3KP3/8/8/8/8/8 w - -"},
        {"queen against a rook whose pawn has moved", "8/8/4pk2/3r4/8/4K3/8/1Q6 w - -"},
        {"queen against a centre pawn", "K7/8/Q7/8/8/8/4pk2/8 w - -"},
    }));
    INFO(name);
    CHECK(searched_score(test::position(fen)) > clear_advantage);
    CHECK(searched_score(turned_round(test::position(fen))) > clear_advantage);
}

TEST_CASE("An advantage fades to nothing as the fifty moves run out") {
    const auto after_plies = [](int plies) {
        const std::string fen = "r3k3/8/8/8/8/8/8/3QK3 w - - " + std::to_string(plies) + " 90";
        return Evaluator::adjusted(test::position(fen), 512, 0);
    };
    CHECK(after_plies(0) == 512);
    CHECK(after_plies(20) > 450);
    CHECK(after_plies(80) < 170);
    CHECK(after_plies(100) == 0);
}
