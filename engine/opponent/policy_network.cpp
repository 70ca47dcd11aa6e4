#include "opponent/policy_network.hpp"

#include <cmath>
#include <cstdint>

#include "opponent/weight_table.hpp"

namespace ferz {
namespace {

// The file is a signature, then blocks: one byte that gives a scale, and a signed byte a weight.
constexpr std::string_view policy_signature = "Ferz policy 1\n";
constexpr std::size_t block_weights = 32;
constexpr std::size_t block_count = PolicyNetwork::weight_count / block_weights;
static_assert(PolicyNetwork::weight_count % block_weights == 0);

}  // namespace

std::optional<PolicyNetwork> PolicyNetwork::from_bytes(std::string_view bytes) {
    if (!bytes.starts_with(policy_signature) ||
        bytes.size() != policy_signature.size() + block_count + weight_count) {
        return std::nullopt;
    }
    PolicyNetwork network;
    const char* next = bytes.data() + policy_signature.size();
    for (std::size_t start = 0; start < weight_count; start += block_weights) {
        const float scale = weight_scale(static_cast<std::uint8_t>(*next++));
        for (float& weight : network.weights().subspan(start, block_weights)) {
            weight = scale * static_cast<float>(static_cast<std::int8_t>(*next++));
        }
    }
    return network;
}

void softmax(std::span<float> scores) {
    if (scores.empty()) {
        return;
    }
    const float highest = *std::max_element(scores.begin(), scores.end());
    float total = 0;
    for (float& score : scores) {
        score = std::exp(score - highest);
        total += score;
    }
    for (float& score : scores) {
        score /= total;
    }
}

}  // namespace ferz
