#include "opponent/calculation.hpp"

#include <array>
#include <cstdlib>
#include <span>
#include <string>

#include "assets/assets.hpp"
#include "helpers.hpp"
#include "notation/uci_move.hpp"
#include "opponent/appraisal.hpp"
#include "opponent/tactics.hpp"
#include "opponent/train_of_thought.hpp"
#include "opponent/weight_table.hpp"

using namespace ferz;

namespace {

Findings calculated(const GameSoFar& game, int depth, std::uint64_t nodes = 100'000) {
    const MoveList moves = legal_moves(game.position());
    return Calculation().weigh(game, moves, 1, {.depth = depth, .nodes = nodes});
}

}  // namespace

TEST_CASE("The levels choose the moves that they were measured with", "[long]") {
    // If this fails, the opponent has changed: measure it again as docs/making/opponent.md says.
    Opponent opponent;
    Key moves = 0;
    std::uint64_t nodes = 0;
    for (const Character& character : std::span(all_characters).first(all_characters.size() - 1)) {
        OpponentRequest request{.game = test::game_of("a2a3 e7e5 e2e4 g8f6 b1c3 d7d5"),
                                .rating = character.rating,
                                .seed = 1};
        for (int ply = 0; ply < (character.rating < 1800 ? 16 : 4); ++ply) {
            request.character = ply % 2 == 0 ? std::optional(character) : std::nullopt;
            const OpponentReply reply = opponent.reply(request);
            request.game.play(reply.move);
            moves = Dice(moves, reply.move.bits()).next();
            nodes += reply.nodes;
        }
    }
    CHECK(moves == 0xAB47447F36AD82B4);
    CHECK(nodes == 508'316);
}

TEST_CASE("Calculation finds a mate in two that no candidate begins, once it looks far enough") {
    const GameSoFar game = test::game_at("r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1");
    const ScoredMove best = calculated(game, 4).moves.front();
    CHECK(to_uci(best.move) == "d2d8");
    CHECK(best.score == mate_in(3));
}

TEST_CASE("Calculation takes a stalemate for a draw, and stops at its limit of positions") {
    const GameSoFar game = test::game_at("7k/8/5K2/8/8/8/6Q1/8 w - - 0 1");
    const std::array stalemating{test::move(game.position(), "g2g6")};
    CHECK(Calculation().weigh(game, stalemating, 1, {.depth = 1}).moves.front().score == 0);
    CHECK(calculated(GameSoFar(), 30, 2000).nodes < 2200);
}

TEST_CASE("A position is appraised the same with the colours swapped") {
    CHECK(appraise(test::position("r3k2r/1p3pp1/2n5/P4P2/8/2N5/1PP3PP/R3K2R b KQkq - 0 20")) ==
          appraise(test::position("r3k2r/1pp3pp/2n5/8/p4p2/2N5/1P3PP1/R3K2R w KQkq - 0 20")));
}

TEST_CASE("Material that cannot win is appraised as next to nothing") {
    const char* fen =
        GENERATE("7k/8/8/7P/4B3/4K3/8/8 w - - 0 1", "8/8/4k3/8/8/2NNK3/8/8 w - - 0 1",
                 "8/8/3bk3/8/8/3RK3/8/8 w - - 0 1", "8/4k3/8/8/4P3/4K3/8/8 b - - 0 1");
    CAPTURE(fen);
    CHECK(std::abs(appraise(test::position(fen))) < 100);
}

TEST_CASE("A fork wins material by force, and a bare back rank loses by force") {
    const Position fork = test::position("6k1/8/8/2n1n3/8/4P3/3P4/7K w - - 0 1");
    CHECK(tactics_after(test::after(fork, "d2d4")).wins == 200);
    CHECK(tactics_after(test::after(fork, "e3e4")).wins == 0);
    const Position back_rank = test::position("3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1");
    CHECK(tactics_after(test::after(back_rank, "a1a7")).loses == 1000);
}

TEST_CASE("What came to mind in other games and at other levels never changes the ideas") {
    TrainOfThought used;
    const GameSoFar game = test::game_of("g1f3 d7d5 d2d4 g8f6 c2c4");
    used.ideas(test::game_of("d2d4 g8f6 c2c4 d7d5 g1f3"), 1500);
    used.ideas(game, 900);
    const std::vector<Idea> ideas = used.ideas(game, 1500);
    CHECK(ideas.front().chance == TrainOfThought().ideas(game, 1500).front().chance);
    double total = 0;
    for (const Idea& idea : ideas) {
        total += idea.chance;
    }
    CHECK(total == Approx(1));
}

TEST_CASE("Weights are read as they were written, and a cut file is refused") {
    using namespace std::string_literals;
    // Two rows of two columns, with the scales 1 and 2.
    const std::string file = "Ferz tables 1\n\2\0\2\0\xC0\3\xFF\xC8\1\2"s;
    const WeightTable table = WeightTable::all_in(file).value().at(0);
    CHECK(table.sum_of(std::array<FeatureId, 2>{0, 1}) == Activations{5, 3});
    CHECK_FALSE(WeightTable::all_in(file.substr(0, file.size() - 1)));
    CHECK_FALSE(WeightTable::all_in(asset("opponent/human.policy")));
}
