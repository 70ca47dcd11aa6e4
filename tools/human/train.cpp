// Trains the network that tells which moves people consider. See docs/opponent.md.

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>

#include "trainer.hpp"

namespace {

using namespace ferz;

constexpr std::size_t batch_size = 2048;
constexpr double peak_rate = 0.006;
constexpr double warm_up_share = 0.02;

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void report(PolicyTrainer& trainer, const std::vector<Example>& examples) {
    for (const int rating : {900, 1100, 1500, 1900, 2400}) {
        double surprise = 0;
        double matched = 0;
        double total = 0;
        for (const Example& example : examples) {
            if (!example.in_opening && std::abs(example.rating - rating) <= 100) {
                const PolicyTrainer::Fit fit = trainer.judge(example);
                surprise += fit.surprise;
                matched += fit.matched ? 1 : 0;
                total += 1;
            }
        }
        if (total > 0) {
            fmt::print("  {}: {:.1f}% {:.3f}", rating, 100 * matched / total, surprise / total);
        }
    }
    fmt::print("\n");
    std::fflush(stdout);
}

void run_epoch(PolicyTrainer& trainer, std::vector<Example>& examples, int epoch, int epochs) {
    Dice dice(static_cast<std::uint64_t>(epoch));
    for (std::size_t left = examples.size(); left > 1; --left) {
        std::swap(examples[left - 1], examples[dice.next() % left]);
    }
    for (std::size_t start = 0; start + batch_size <= examples.size(); start += batch_size) {
        const double done =
            (epoch + static_cast<double>(start) / static_cast<double>(examples.size())) / epochs;
        const double rate = peak_rate * std::min(done / warm_up_share, 1 - done);
        trainer.learn(std::span(examples).subspan(start, batch_size), static_cast<float>(rate));
    }
}

}  // namespace

int main(int argc, char** argv) {
    const int epochs = argc > 3 ? std::atoi(argv[3]) : 0;
    const int stride = argc > 4 ? std::atoi(argv[4]) : 1;
    if (argc > 5 || epochs < 1 || stride < 1) {
        fmt::print(stderr, "Usage: train-human GAMES.tsv OUTPUT EPOCHS [USE_ONE_GAME_IN]\n");
        return 2;
    }
    const auto games = read_rated_games(argv[1]);
    if (!games) {
        fmt::print(stderr, "{}\n", games.error());
        return 1;
    }
    std::vector<Example> training =
        examples_from(*games, Split::Training, static_cast<std::size_t>(stride));
    const std::vector<Example> tuning = examples_from(*games, Split::Tuning, 3);
    fmt::print("{} positions, {} weights, {:.0f} s\n", training.size(), PolicyNetwork::weight_count,
               processor_seconds());
    PolicyTrainer trainer;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        run_epoch(trainer, training, epoch, epochs);
        if (!(std::ofstream(argv[2], std::ios::binary)
              << trainer.network().to_bytes() << std::flush)) {
            fmt::print(stderr, "{}: cannot be written\n", argv[2]);
            return 1;
        }
        fmt::print("epoch {}, {:.0f} s", epoch + 1, processor_seconds());
        report(trainer, tuning);
    }
    return 0;
}
