#pragma once

#include <string>
#include <vector>

namespace ferz {

struct TrainingOptions {
    std::vector<std::string> samples;
    std::string output;
    int epochs = 10;
    float learning_rate = 0.002F;
    /// How much of the target is the game's result; the rest is the search's score.
    float result_weight = 0.3F;
    /// For the network: the fewer the samples, the more it needs.
    float weight_decay = 0.1F;
    /// For the network: a file of unrounded weights to start from if it exists, and to keep
    /// after each epoch.
    std::string checkpoint;
};

/// Fits the weights of the classic evaluation, and writes them as text.
void fit_classic(const TrainingOptions& options);

/// Trains a network, and writes it after each epoch.
void train_network(const TrainingOptions& options);

}  // namespace ferz
