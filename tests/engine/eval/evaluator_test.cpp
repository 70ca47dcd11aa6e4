#include "eval/evaluator.hpp"

#include "eval/endgames.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

using namespace ferz;

namespace {

Score fresh_score(const Position& position, const Evaluation& evaluation = {}) {
    return Evaluator(evaluation).evaluate(position);
}

Position with_colours_swapped(const Position& position) {
    Setup setup{.side_to_move = ~position.side_to_move()};
    for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.piece_on(square);
        setup.placement[relative_square(Black, square)] =
            make_piece(~color_of(piece), type_of(piece));
    }
    return Position::from_setup(setup).value();
}

}  // namespace

TEST_CASE("Every vector path, updated move by move, equals a scalar recomputation") {
    REQUIRE(built_in_network() != nullptr);
    const Evaluation reference{.kernels = scalar_kernels()};
    for (const Kernels& kernels : available_kernels()) {
        CAPTURE(kernels.name);
        std::mt19937_64 random(3);
        Evaluator evaluator({.kernels = kernels});
        for (int game = 0; game < 40; ++game) {
            std::vector<Position> line{
                Position::chess960(game % 2 == 0 ? standard_start_number : game)};
            evaluator.reset();
            for (int step = 0; step < 400; ++step) {
                const MoveList moves = legal_moves(line.back());
                if (line.size() > 1 && (moves.empty() || random() % 5 == 0)) {
                    evaluator.pop();
                    line.pop_back();
                } else {
                    const bool passes = random() % 20 == 0 && !line.back().in_check();
                    const Move move = passes ? Move::null() : moves[random() % moves.size()];
                    evaluator.push(line.back(), move);
                    line.push_back(line.back().after(move));
                }
                if (random() % 3 == 0) {
                    REQUIRE(evaluator.evaluate(line.back()) == fresh_score(line.back(), reference));
                }
            }
        }
    }
}

TEST_CASE("A position is worth the same to Black as to White") {
    std::mt19937_64 random(5);
    for (const Position& position : test::random_game(Position::start(), 300, random)) {
        REQUIRE(fresh_score(position) == fresh_score(with_colours_swapped(position)));
    }
}

TEST_CASE("More material is better") {
    const auto without = [](Square square) {
        Setup setup = standard_setup();
        setup.placement[square] = NoPiece;
        return fresh_score(Position::from_setup(setup).value());
    };
    CHECK(without(D8) > without(B8));
    CHECK(without(B8) > without(B7));
    CHECK(without(B7) > fresh_score(Position::start()));
}

TEST_CASE("Bytes that are no network are refused") {
    CHECK(read_network("FerzNet2") == nullptr);
    CHECK(read_network(std::string(sizeof(Network), 'x')) == nullptr);
}

TEST_CASE("Endings against a bare king are known as wins or draws") {
    CHECK(fresh_score(test::position("8/8/8/4k3/8/8/8/KBN5 w - -")) >= known_win);
    CHECK(fresh_score(test::position("8/8/8/4k3/8/8/8/KNN5 w - -")) == 0);
    CHECK(fresh_score(test::position("k7/8/8/P7/8/8/8/K1B5 w - -")) == 0);
    CHECK(fresh_score(test::position("7k/5Q2/8/8/8/8/8/K7 b - -")) == 0);
}
