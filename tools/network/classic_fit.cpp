#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "eval/classic.hpp"
#include "network/adam.hpp"
#include "network/sample.hpp"
#include "network/training.hpp"

namespace ferz {
namespace {

struct ClassicExample {
    std::vector<classic::TermUse> terms;
    float opening;
    float target;
};

/// Weights are in logits, middlegame and endgame in turn. Gives the squared error.
float add_classic_gradient(const ClassicExample& example, std::span<const float> weights,
                           std::span<float> gradient) {
    float logit = 0;
    for (const auto [term, times] : example.terms) {
        const std::size_t at = std::size_t{2} * term;
        logit += static_cast<float>(times) *
                 (weights[at] * example.opening + weights[at + 1] * (1 - example.opening));
    }
    const float error = sigmoid(logit) - example.target;
    for (const auto [term, times] : example.terms) {
        const std::size_t at = std::size_t{2} * term;
        gradient[at] += error * static_cast<float>(times) * example.opening;
        gradient[at + 1] += error * static_cast<float>(times) * (1 - example.opening);
    }
    return error * error;
}

}  // namespace

void fit_classic(const TrainingOptions& options) {
    constexpr std::size_t batch_size = 1024;
    // Pulls rare terms towards zero, and leaves a piece's worth to its material term.
    constexpr float penalty = 0.03F;
    std::vector<ClassicExample> examples;
    for (const Sample& sample : read_samples(options.samples)) {
        const Position position = sample.position();
        examples.push_back({classic::terms_of(position),
                            static_cast<float>(classic::phase(position)) / classic::opening_phase,
                            sample.target(options.result_weight)});
    }
    std::vector<float> weights(std::size_t{2} * classic::TermCount);
    std::vector<float> gradient(weights.size());
    Adam adam(weights.size());
    std::mt19937_64 random(1);
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        std::shuffle(examples.begin(), examples.end(), random);
        double loss = 0;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            loss += add_classic_gradient(examples[index], weights, gradient);
            if ((index + 1) % batch_size == 0) {
                for (std::size_t at = std::size_t{2} * classic::Placing; at < weights.size();
                     ++at) {
                    gradient[at] += penalty * weights[at];
                }
                const float done = static_cast<float>(epoch) +
                                   static_cast<float>(index) / static_cast<float>(examples.size());
                adam.step(weights, gradient,
                          scheduled_rate(options.learning_rate,
                                         done / static_cast<float>(options.epochs)),
                          0);
            }
        }
        fmt::print(stderr, "epoch {}: loss {:.6f}\n", epoch + 1,
                   loss / static_cast<double>(examples.size()));
    }
    std::string text;
    for (std::size_t at = 0; at < weights.size(); at += 2) {
        text += fmt::format("{} {}\n", std::lround(weights[at] * centipawns_per_logit),
                            std::lround(weights[at + 1] * centipawns_per_logit));
    }
    write_whole_file(options.output, text);
}

}  // namespace ferz
