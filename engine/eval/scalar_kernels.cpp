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

}  // namespace

Kernels scalar_kernels() {
    return {"scalar", add_and_subtract<>, add_and_subtract<HiddenLayer>,
            add_and_subtract<HiddenLayer, HiddenLayer>, weigh_hidden};
}

}  // namespace ferz
