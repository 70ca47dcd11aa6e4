#include "eval/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "assets/assets.hpp"

namespace ferz {
namespace {

static_assert(std::endian::native == std::endian::little, "network files are little-endian");

struct FirstShape {
    using Layer = std::array<std::int16_t, 128>;

    std::array<char, 8> signature;
    std::int32_t scale;
    std::array<std::int32_t, output_buckets> output_biases;
    alignas(64) std::array<Layer, inputs_per_zone> input_weights;
    Layer hidden_biases;
    std::array<std::array<Layer, 2>, output_buckets> output_weights;
};

template <class Shape>
std::shared_ptr<Shape> copy_of(std::string_view bytes) {
    auto shape = std::make_shared<Shape>();
    std::memcpy(shape.get(), bytes.data(), sizeof(Shape));
    return shape;
}

std::shared_ptr<const Network> widened(const FirstShape& old) {
    auto network = std::make_shared<Network>();
    network->scale = old.scale;
    network->output_biases = old.output_biases;
    std::ranges::copy(old.hidden_biases, network->hidden_biases.values.begin());
    for (int input = 0; input < network_inputs; ++input) {
        std::ranges::copy(old.input_weights[input % inputs_per_zone],
                          network->input_weights[input].values.begin());
    }
    for (int bucket = 0; bucket < output_buckets; ++bucket) {
        for (const int half : {0, 1}) {
            std::ranges::copy(old.output_weights[bucket][half],
                              network->output_weights[bucket][half].values.begin());
        }
    }
    return network;
}

}  // namespace

std::shared_ptr<const Network> read_network(std::string_view bytes) {
    if (bytes.size() == sizeof(FirstShape) && bytes.starts_with("FerzNet1")) {
        return widened(*copy_of<FirstShape>(bytes));
    }
    if (bytes.size() == sizeof(Network) && bytes.starts_with("FerzNet2")) {
        return copy_of<Network>(bytes);
    }
    return nullptr;
}

std::shared_ptr<const Network> built_in_network() {
    static const std::shared_ptr<const Network> network =
        read_network(asset("network/evaluation.net"));
    return network;
}

}  // namespace ferz
