#include "trainer.hpp"

#include <algorithm>
#include <cmath>

namespace ferz {
namespace {

using Net = PolicyNetwork;

constexpr float weight_decay = 0.12F;
// Most moves are hopeless and teach next to nothing. One with a smaller error than this is learned
// from only now and then, with its error scaled up to match, which halves the work without bias.
constexpr float least_error = 0.03F;

}  // namespace

PolicyTrainer::PolicyTrainer()
    : gradient_(Net::weight_count), momentum_(Net::weight_count), variance_(Net::weight_count) {
    for (std::size_t i = 0; i < Net::weight_count; ++i) {
        const double spread = i < Net::mixing_rows ? 0.04 : 0.25;
        network_.weights()[i] = static_cast<float>(spread * (2 * dice_.fraction() - 1));
    }
}

PolicyTrainer::Fit PolicyTrainer::judge(const Example& example) {
    forward(example);
    const float chance = chances_[example.played];
    return {-std::log(chance), chance == *std::max_element(chances_.begin(), chances_.end())};
}

void PolicyTrainer::learn(std::span<const Example> batch, float rate) {
    for (const Example& example : batch) {
        forward(example);
        backward(example.played);
    }
    step(rate);
}

void PolicyTrainer::forward(const Example& example) {
    position_features_ = example.unpack(move_features_);
    position_ = network_.see_position(position_features_);
    moves_.resize(std::max(moves_.size(), move_features_.size()));
    chances_.clear();
    for (std::size_t move = 0; move < move_features_.size(); ++move) {
        moves_[move] = network_.see_move(position_, move_features_[move]);
        chances_.push_back(moves_[move].score);
    }
    softmax(chances_);
}

void PolicyTrainer::backward(std::size_t played) {
    Net::PositionLayers position_error{};
    for (std::size_t move = 0; move < chances_.size(); ++move) {
        const float error = chances_[move] - (move == played ? 1.0F : 0.0F);
        if (std::abs(error) >= least_error) {
            backward_move(move, error, position_error);
        } else if (dice_.chance(std::abs(error) / least_error)) {
            backward_move(move, std::copysign(least_error, error), position_error);
        }
    }
    for (std::size_t i = 0; i < Net::width; ++i) {
        position_error.outlook[i] = position_.outlook[i] > 0 ? position_error.outlook[i] : 0;
    }
    add_to_rows(Net::setting_rows, position_features_, position_error.setting);
    add_to_rows(Net::outlook_rows, position_features_, position_error.outlook);
}

void PolicyTrainer::backward_move(std::size_t move, float error,
                                  Net::PositionLayers& position_error) {
    const Net::MoveLayers& layers = moves_[move];
    const std::span<const float> weights = network().weights();
    Net::SecondRow second_error;
    for (std::size_t i = 0; i < Net::second_width; ++i) {
        second_error[i] = layers.second[i] > 0 ? error * weights[Net::output_row + i] : 0;
        gradient_[Net::output_row + i] += error * layers.second[i];
        gradient_[Net::bias_row + i] += second_error[i];
    }
    // Branches on each unit would be mispredicted, so the active ones are listed first.
    std::array<std::size_t, Net::width> active;
    std::size_t active_count = 0;
    for (std::size_t i = 0; i < Net::width; ++i) {
        active[active_count] = i;
        active_count += layers.first[i] > 0 ? 1 : 0;
    }
    Row first_error{};
    for (const std::size_t unit : std::span(active).first(active_count)) {
        const std::size_t row = Net::mixing_rows + unit * Net::second_width;
        first_error[unit] = Net::dot(second_error, &weights[row]);
        const float activation = layers.first[unit];
        float* gradient = &gradient_[row];
        for (std::size_t i = 0; i < Net::second_width; ++i) {
            gradient[i] += activation * second_error[i];
        }
    }
    Row plan_error;
    for (std::size_t i = 0; i < Net::width; ++i) {
        plan_error[i] = error * position_.outlook[i];
        position_error.outlook[i] += error * layers.plan[i];
        position_error.setting[i] += first_error[i];
    }
    add_to_rows(Net::move_rows, move_features_[move], first_error);
    add_to_rows(Net::plan_rows, move_features_[move].first(move_feature::route_length), plan_error);
}

void PolicyTrainer::add_to_rows(std::size_t table, FeatureSpan features, const Row& error) {
    const Row local = error;  // Cannot overlap the gradient, so it may stay in registers.
    for (const FeatureId feature : features) {
        float* row = &gradient_[table + feature * Net::width];
        for (std::size_t i = 0; i < Net::width; ++i) {
            row[i] += local[i];
        }
    }
}

void PolicyTrainer::step(float rate) {
    // Gradients are sums over the batch; the floor keeps rare features from taking full steps.
    constexpr float variance_floor = 1e-3F;
    const std::span<float> weights = network_.weights();
    for (std::size_t i = 0; i < Net::weight_count; ++i) {
        const float gradient = gradient_[i];
        gradient_[i] = 0;
        momentum_[i] += 0.1F * (gradient - momentum_[i]);
        variance_[i] += 0.005F * (gradient * gradient - variance_[i]);
        weights[i] -= rate * (momentum_[i] / std::sqrt(variance_[i] + variance_floor) +
                              weight_decay * weights[i]);
    }
}

}  // namespace ferz
