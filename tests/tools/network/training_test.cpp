#include "network/training.hpp"

#include "eval/classic.hpp"
#include "eval/evaluator.hpp"
#include "network/sample.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;

TEST_CASE("The engine plays with what the trainer taught the network") {
    // The lesson, which the classic terms do not know: each pawn is worth 40 more.
    const auto lesson = [](const Position& position) {
        const Color us = position.side_to_move();
        return 40 * (count(position.pieces(us, Pawn)) - count(position.pieces(~us, Pawn)));
    };
    std::mt19937_64 random(1);
    std::vector<Sample> samples;
    while (samples.size() < 30'000) {
        for (const Position& position : test::random_game(Position::start(), 60, random)) {
            samples.push_back(Sample::of(position, classic::evaluate(position) + lesson(position)));
        }
    }
    const test::ScratchFolder folder;
    append_samples(folder / "samples", samples);
    train_network({.samples = {folder / "samples"},
                   .output = folder / "net",
                   .epochs = 20,
                   .learning_rate = 0.005F,
                   .result_weight = 0});
    const Evaluation trained{.network = read_network(read_whole_file(folder / "net"))};

    int error = 0;
    int error_untaught = 0;
    for (int game = 0; game < 100; ++game) {
        const Position unseen = test::random_game(Position::start(), 40, random).back();
        error += std::abs(Evaluator(trained).evaluate(unseen) - classic::evaluate(unseen) -
                          lesson(unseen));
        error_untaught += std::abs(lesson(unseen));
    }
    CHECK(error < error_untaught / 2);
}
