#include "network/batches.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <stdexcept>

#include "eval/relations.hpp"

namespace ferz {
namespace {

/// An array is its length in bytes, and then the bytes.
template <class Number>
void write_array(const std::vector<Number>& numbers, std::FILE* output) {
    const std::uint64_t bytes = numbers.size() * sizeof(Number);
    if (std::fwrite(&bytes, sizeof(bytes), 1, output) != 1 ||
        std::fwrite(numbers.data(), 1, bytes, output) != bytes) {
        throw std::runtime_error("cannot write the batches");
    }
}

/// Lists of inputs, end to end.
struct InputLists {
    std::vector<std::uint16_t> inputs;
    std::vector<std::uint16_t> lengths;
    std::size_t closed = 0;

    void close_list() {
        lengths.push_back(static_cast<std::uint16_t>(inputs.size() - closed));
        closed = inputs.size();
    }
};

struct SampleBatch {
    /// Two lists for each sample: as the side to move sees the board, and as the other does.
    InputLists pieces;
    InputLists relations;
    /// For each sample: its target, its result, and its output bucket.
    std::vector<float> facts;

    void add_inputs(const Position& position) {
        for (const Color side : {position.side_to_move(), ~position.side_to_move()}) {
            const Viewpoint view(side, position.king_square(side));
            for (const Square square : Squares(position.occupied())) {
                pieces.inputs.push_back(
                    static_cast<std::uint16_t>(view.input(position.piece_on(square), square)));
            }
            pieces.close_list();
        }
        const Relations found(position);
        relations.inputs.insert(relations.inputs.end(), found.inputs().begin(),
                                found.inputs().end());
        relations.close_list();
        facts.push_back(static_cast<float>(output_bucket(position.occupied())));
    }

    void write(std::FILE* output) const {
        for (const InputLists* lists : {&pieces, &relations}) {
            write_array(lists->inputs, output);
            write_array(lists->lengths, output);
        }
        write_array(facts, output);
    }
};

}  // namespace

std::vector<float> targets_of(std::span<const Sample> samples, const BatchOptions& options) {
    std::vector<float> targets(samples.size());
    float later = 0;
    for (std::size_t index = samples.size(); index-- > 0;) {
        const Sample& sample = samples[index];
        const float result = static_cast<float>(sample.result) / 2;
        int plies = 1;
        if (sample.plies_left == 0 || index + 1 == samples.size()) {
            later = result;
        } else {
            const Sample& next = samples[index + 1];
            plies = std::max(sample.plies_left - next.plies_left, 1);
            later = next.side_to_move == sample.side_to_move ? later : 1 - later;
        }
        const float own =
            1 / (1 + std::exp(static_cast<float>(-sample.score) / centipawns_per_logit));
        later = std::lerp(own, later, std::pow(options.hindsight, static_cast<float>(plies)));
        targets[index] = std::lerp(later, result, options.result_weight);
    }
    return targets;
}

void write_batches(const BatchOptions& options, std::FILE* output) {
    const std::vector<Sample> samples = read_samples(options.samples);
    const std::vector<float> targets = targets_of(samples, options);
    std::vector<std::uint32_t> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, std::mt19937_64(options.seed));
    write_array<std::int32_t>(
        {network_inputs, relation_inputs, hidden_size, related_size, output_buckets}, output);
    for (std::size_t start = 0; start + options.size <= order.size(); start += options.size) {
        std::vector<std::pair<Sample, float>> chosen;
        for (const std::uint32_t index : std::span(order).subspan(start, options.size)) {
            chosen.emplace_back(samples[index], targets[index]);
        }
        // The trainer works through one output bucket at a time.
        std::ranges::stable_sort(
            chosen, {}, [](const auto& each) { return output_bucket(each.first.occupied); });
        SampleBatch batch;
        for (const auto& [sample, target] : chosen) {
            batch.facts.push_back(target);
            batch.facts.push_back(static_cast<float>(sample.result) / 2);
            batch.add_inputs(sample.position());
        }
        batch.write(output);
    }
}

}  // namespace ferz
