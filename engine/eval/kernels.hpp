#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "eval/network.hpp"

namespace ferz {

struct NetworkOutput {
    /// The sum over both halves of weight * clip(value)^2.
    std::int32_t weighed;
    /// Ours less theirs, at the place with the bucket's number.
    std::int32_t plain;
};

/// The output for a bucket, once the rows of these relations are added to both halves.
using RelatedOutput = NetworkOutput(const Network& network, int bucket, const HiddenLayer& ours,
                                    const HiddenLayer& theirs,
                                    std::span<const std::uint16_t> relations);

/// The network's inner loops for one instruction set. All sets give the same numbers.
struct Kernels {
    std::string_view name;
    /// sum = start + plus
    void (*add)(HiddenLayer& sum, const HiddenLayer& start, const HiddenLayer& plus);
    /// sum = start + plus - minus
    void (*add_subtract)(HiddenLayer& sum, const HiddenLayer& start, const HiddenLayer& plus,
                         const HiddenLayer& minus);
    /// sum = start + plus - minus - captured
    void (*add_subtract_two)(HiddenLayer& sum, const HiddenLayer& start, const HiddenLayer& plus,
                             const HiddenLayer& minus, const HiddenLayer& captured);
    RelatedOutput* related_output;
};

/// The reference that the vector kernels must equal.
Kernels scalar_kernels();

/// The kernels that this processor can run, fastest first. The scalar ones come last.
std::vector<Kernels> available_kernels();

}  // namespace ferz
