#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <random>

#include "eval/classic.hpp"
#include "eval/network.hpp"
#include "network/adam.hpp"
#include "network/sample.hpp"
#include "network/training.hpp"

namespace ferz {
namespace {

constexpr std::size_t batch_size = 4096;

constexpr float largest_weight = 127.0F / output_one;

struct alignas(64) Row : std::array<float, hidden_size> {};

/// The network in floating point. The shared rows are added to every square's or bucket's own,
/// so that what holds for all of them is learned from all samples.
struct Model {
    std::array<Row, network_inputs> inputs;
    std::array<Row, 12> shared_inputs;
    Row hidden_biases;
    std::array<std::array<Row, 2>, output_buckets> outputs;
    std::array<Row, 2> shared_outputs;
    Row output_biases;

    std::span<float> numbers() {
        return {reinterpret_cast<float*>(this), sizeof(Model) / sizeof(float)};
    }
};

void add_row(Row& sum, const Row& row) {
    for (int i = 0; i < hidden_size; ++i) {
        sum[i] += row[i];
    }
}

/// Calls `visit(own row, shared row)` for each pair.
void for_shared_rows(Model& model, auto visit) {
    for (int input = 0; input < network_inputs; ++input) {
        visit(model.inputs[input], model.shared_inputs[input / 64]);
    }
    for (auto& halves : model.outputs) {
        visit(halves[0], model.shared_outputs[0]);
        visit(halves[1], model.shared_outputs[1]);
    }
}

/// Makes `merged` the model with its shared rows added in, as the engine runs it.
void merge(const Model& model, Model& merged) {
    merged = model;
    for_shared_rows(merged, [](Row& own, const Row& shared) { add_row(own, shared); });
}

struct ActiveInputs {
    std::array<std::array<int, 32>, 2> by_half;
    int size = 0;
};

ActiveInputs inputs_of(const Sample& sample) {
    std::array<Viewpoint, 2> views;
    int index = 0;
    for (const Square square : Squares(sample.occupied)) {
        if (const Piece piece = sample.piece(index++); type_of(piece) == King) {
            views[color_of(piece) ^ sample.side_to_move] = Viewpoint(color_of(piece), square);
        }
    }
    ActiveInputs active;
    for (const Square square : Squares(sample.occupied)) {
        active.by_half[0][active.size] = views[0].input(sample.piece(active.size), square);
        active.by_half[1][active.size] = views[1].input(sample.piece(active.size), square);
        ++active.size;
    }
    return active;
}

// Rows are worked through in blocks that fit the vector registers.
using Lanes [[gnu::vector_size(32), gnu::may_alias]] = float;
constexpr int block_vectors = 8;
constexpr int block_size = block_vectors * 8;

void sum_rows(Row& sum, const Model& model, std::span<const int> inputs) {
    for (int start = 0; start < hidden_size; start += block_size) {
        Lanes block[block_vectors];  // NOLINT(modernize-avoid-c-arrays): keeps the attributes
        for (int k = 0; k < block_vectors; ++k) {
            block[k] = reinterpret_cast<const Lanes*>(&model.hidden_biases[start])[k];
        }
        for (const int input : inputs) {
            for (int k = 0; k < block_vectors; ++k) {
                block[k] += reinterpret_cast<const Lanes*>(&model.inputs[input][start])[k];
            }
        }
        for (int k = 0; k < block_vectors; ++k) {
            reinterpret_cast<Lanes*>(&sum[start])[k] = block[k];
        }
    }
}

/// Gives the squared error on one sample, and adds its gradient if there is one to add to.
float learn(const Model& merged, const Sample& sample, float result_weight, Model* gradient) {
    const ActiveInputs active = inputs_of(sample);
    const int bucket = output_bucket(sample.occupied);
    std::array<Row, 2> hidden;
    float logit = merged.output_biases[bucket] +
                  static_cast<float>(sample.classic_score) / centipawns_per_logit;
    for (int half = 0; half < 2; ++half) {
        sum_rows(hidden[half], merged, std::span(active.by_half[half]).first(active.size));
        for (int i = 0; i < hidden_size; ++i) {
            const float clipped = hidden[half][i] =
                std::fmin(std::fmax(hidden[half][i], 0.0F), 1.0F);
            logit += clipped * clipped * merged.outputs[bucket][half][i];
        }
    }
    const float predicted = sigmoid(logit);
    const float error = predicted - sample.target(result_weight);
    if (gradient == nullptr) {
        return error * error;
    }
    const float slope = error * predicted * (1 - predicted);
    gradient->output_biases[bucket] += slope;
    for (int half = 0; half < 2; ++half) {
        Row back;
        for (int i = 0; i < hidden_size; ++i) {
            const float clipped = hidden[half][i];
            gradient->outputs[bucket][half][i] += slope * clipped * clipped;
            back[i] = (clipped < 1 ? 2 * slope : 0) * clipped * merged.outputs[bucket][half][i];
        }
        add_row(gradient->hidden_biases, back);
        for (const int input : std::span(active.by_half[half]).first(active.size)) {
            add_row(gradient->inputs[input], back);
        }
    }
    return error * error;
}

std::string losses_on(std::span<const Sample> held_out, const Model& merged) {
    double scores = 0;
    double results = 0;
    for (const Sample& sample : held_out) {
        scores += learn(merged, sample, 0, nullptr);
        results += learn(merged, sample, 1, nullptr);
    }
    const auto size = static_cast<double>(held_out.size());
    return fmt::format("held out {:.6f} on scores and {:.6f} on results", scores / size,
                       results / size);
}

HiddenLayer quantise(const Row& row, float one) {
    HiddenLayer layer{};
    for (int i = 0; i < hidden_size; ++i) {
        layer.values[i] = static_cast<std::int16_t>(std::lround(row[i] * one));
    }
    return layer;
}

void write_network(const std::string& path, const Model& merged) {
    const auto network = std::make_unique<Network>();
    network->scale = centipawns_per_logit;
    network->hidden_biases = quantise(merged.hidden_biases, hidden_one);
    for (int input = 0; input < network_inputs; ++input) {
        network->input_weights[input] = quantise(merged.inputs[input], hidden_one);
    }
    for (int bucket = 0; bucket < output_buckets; ++bucket) {
        network->output_biases[bucket] = static_cast<std::int32_t>(
            std::lround(merged.output_biases[bucket] * hidden_one * output_one));
        network->output_weights[bucket] = {quantise(merged.outputs[bucket][0], output_one),
                                           quantise(merged.outputs[bucket][1], output_one)};
    }
    write_whole_file(path, {reinterpret_cast<const char*>(network.get()), sizeof(Network)});
}

std::unique_ptr<Model> starting_model(const std::string& checkpoint, std::mt19937_64& random) {
    auto model = std::make_unique<Model>();
    if (std::filesystem::exists(checkpoint)) {
        const std::string bytes = read_whole_file(checkpoint);
        if (bytes.size() != sizeof(Model)) {
            throw std::runtime_error(checkpoint + " is not a checkpoint of this shape");
        }
        std::memcpy(model.get(), bytes.data(), sizeof(Model));
        return model;
    }
    std::normal_distribution<float> noise(0, 1);
    for (int i = 0; i < hidden_size; ++i) {
        model->hidden_biases[i] = 0.25F;
        model->shared_outputs[0][i] = 0.1F * noise(random);
        model->shared_outputs[1][i] = -model->shared_outputs[0][i];
        for (Row& row : model->inputs) {
            row[i] = 0.02F * noise(random);
        }
    }
    return model;
}

/// Keeps each merged output weight within what the kernels can multiply.
void clip_outputs(Model& model) {
    for (auto& halves : model.outputs) {
        for (int half = 0; half < 2; ++half) {
            for (int i = 0; i < hidden_size; ++i) {
                const float shared = model.shared_outputs[half][i];
                halves[half][i] =
                    std::clamp(halves[half][i], -largest_weight - shared, largest_weight - shared);
            }
        }
    }
}

}  // namespace

void train_network(const TrainingOptions& options) {
    std::vector<Sample> all = read_samples(options.samples);
    if (all.size() < 2 * batch_size) {
        throw std::runtime_error(fmt::format("{} samples are too few to train on", all.size()));
    }
    for (Sample& sample : all) {
        sample.classic_score = classic::evaluate(sample.position());
    }
    // The end of the last file is whole games that training never sees.
    const std::span<const Sample> held_out =
        std::span(all).last(std::min<std::size_t>(all.size() / 20, 300'000));
    const std::span<Sample> samples = std::span(all).first(all.size() - held_out.size());
    const std::size_t batches = samples.size() / batch_size;

    std::mt19937_64 random(all.size());
    const std::unique_ptr<Model> model = starting_model(options.checkpoint, random);
    const auto merged = std::make_unique<Model>();
    const auto gradient = std::make_unique<Model>();
    Adam adam(model->numbers().size());
    fmt::print(stderr, "with no network: {}\n", losses_on(held_out, *merged));
    merge(*model, *merged);
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        std::shuffle(samples.begin(), samples.end(), random);
        double loss = 0;
        for (std::size_t batch = 0; batch < batches; ++batch) {
            for (const Sample& sample : samples.subspan(batch * batch_size, batch_size)) {
                loss += learn(*merged, sample, options.result_weight, gradient.get());
            }
            for_shared_rows(*gradient, [](const Row& own, Row& shared) { add_row(shared, own); });
            const float done =
                static_cast<float>(epoch) + static_cast<float>(batch) / static_cast<float>(batches);
            adam.step(
                model->numbers(), gradient->numbers(),
                scheduled_rate(options.learning_rate, done / static_cast<float>(options.epochs)),
                options.weight_decay);
            clip_outputs(*model);
            merge(*model, *merged);
        }
        fmt::print(stderr, "epoch {}: loss {:.6f}, {}\n", epoch + 1,
                   loss / static_cast<double>(batches * batch_size), losses_on(held_out, *merged));
        write_network(options.output, *merged);
        if (!options.checkpoint.empty()) {
            write_whole_file(options.checkpoint,
                             {reinterpret_cast<const char*>(model.get()), sizeof(Model)});
        }
    }
}

}  // namespace ferz
