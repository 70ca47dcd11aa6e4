#pragma once

#include <span>
#include <vector>

#include "examples.hpp"
#include "opponent/dice.hpp"
#include "opponent/policy_network.hpp"

namespace ferz {

/// Fits the network to people's choices: a softmax over the legal moves, cross-entropy, and AdamW.
class PolicyTrainer {
public:
    struct Fit {
        double surprise;  ///< The negative logarithm of the chance given to the person's move.
        bool matched;
    };

    PolicyTrainer();

    Fit judge(const Example& example);
    void learn(std::span<const Example> batch, float rate);

    const PolicyNetwork& network() const { return network_; }

private:
    using Row = PolicyNetwork::Row;

    void forward(const Example& example);
    void backward(std::size_t played);
    void backward_move(std::size_t move, float error,
                       PolicyNetwork::PositionLayers& position_error);
    void add_to_rows(std::size_t table, FeatureSpan features, const Row& error);
    void step(float rate);

    PolicyNetwork network_;
    std::vector<float> gradient_;
    std::vector<float> momentum_;
    std::vector<float> variance_;
    Dice dice_{1};

    // The example in hand.
    FeatureSpan position_features_;
    std::vector<FeatureSpan> move_features_;
    PolicyNetwork::PositionLayers position_{};
    std::vector<PolicyNetwork::MoveLayers> moves_;
    std::vector<float> chances_;
};

}  // namespace ferz
