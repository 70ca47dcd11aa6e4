#include <algorithm>

#include "eval/kernels.hpp"

namespace ferz {
namespace {

template <class... Layers>
void add_and_subtract(HiddenLayer& sum, const HiddenLayer& start, const HiddenLayer& plus,
                      const Layers&... minus) {
    for (int i = 0; i < hidden_size; ++i) {
        sum.values[i] =
            static_cast<std::int16_t>(((start.values[i] + plus.values[i]) - ... - minus.values[i]));
    }
}

std::int32_t weigh_hidden(const HiddenLayer& ours, const HiddenLayer& theirs,
                          const std::array<HiddenLayer, 2>& weights) {
    // Unsigned, to wrap as the vector instructions do.
    std::uint32_t total = 0;
    for (int half = 0; half < 2; ++half) {
        for (int i = 0; i < hidden_size; ++i) {
            const int clipped =
                std::clamp<int>((half == 0 ? ours : theirs).values[i], 0, hidden_one);
            total += static_cast<std::int16_t>(clipped * weights[half].values[i]) * clipped;
        }
    }
    return static_cast<std::int32_t>(total);
}

NetworkOutput scalar_related_output(const Network& network, int bucket, const HiddenLayer& ours,
                                    const HiddenLayer& theirs,
                                    std::span<const std::uint16_t> relations) {
    std::array halves{ours, theirs};
    for (const std::uint16_t relation : relations) {
        for (int i = 0; i < 2 * related_size; ++i) {
            std::int16_t& value = halves[i / related_size].values[i % related_size];
            value = static_cast<std::int16_t>(value + network.relation_weights[relation].values[i]);
        }
    }
    return {weigh_hidden(halves[0], halves[1], network.output_weights[bucket]),
            halves[0].values[bucket] - halves[1].values[bucket]};
}

}  // namespace

Kernels scalar_kernels() {
    return {"scalar", add_and_subtract<>, add_and_subtract<HiddenLayer>,
            add_and_subtract<HiddenLayer, HiddenLayer>, scalar_related_output};
}

}  // namespace ferz
