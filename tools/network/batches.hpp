#pragma once

#include <cstdio>
#include <span>
#include <string>
#include <vector>

#include "network/sample.hpp"

namespace ferz {

struct BatchOptions {
    std::vector<std::string> samples;
    std::size_t size = 4096;
    /// How much of a target comes from the next ply's target; the rest is the search's score.
    float hindsight = 0.9F;
    /// How much of a target is the game's result, on top of that.
    float result_weight = 0;
    std::uint64_t seed = 1;
};

/// The expected result that each sample should learn. The scores later in its game tell more than
/// its own, and are less noisy than the result: this is TD(lambda), with `hindsight` for lambda.
std::vector<float> targets_of(std::span<const Sample> samples, const BatchOptions& options);

/// Writes one shuffled pass over the samples for batches.py, with the inputs of the code that
/// plays.
void write_batches(const BatchOptions& options, std::FILE* output);

}  // namespace ferz
