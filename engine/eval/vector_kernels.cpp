// Highway compiles the part between BEFORE_NAMESPACE and AFTER_NAMESPACE once for each
// instruction set, by including this file again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "eval/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "eval/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace ferz::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR
namespace hn = hwy::HWY_NAMESPACE;
using Shorts = hn::CappedTag<std::int16_t, 32>;
using Ints = hn::Repartition<std::int32_t, Shorts>;

HWY_INLINE auto load(const HiddenLayer& layer, std::size_t at) {
    return hn::Load(Shorts(), &layer.values[at]);
}

template <class... Layers>
void combine(HiddenLayer& sum, const HiddenLayer& start, const HiddenLayer& plus,
             const Layers&... minus) {
    for (std::size_t at = 0; at < hidden_size; at += hn::Lanes(Shorts())) {
        auto lanes = hn::Add(load(start, at), load(plus, at));
        ((lanes = hn::Sub(lanes, load(minus, at))), ...);
        hn::Store(lanes, Shorts(), &sum.values[at]);
    }
}

/// A running sum of weight * clip(value)^2.
struct WeighedSum {
    hn::Vec<Ints> total;
    hn::Vec<Ints> spill;
};

HWY_INLINE void weigh(WeighedSum& sum, hn::Vec<Shorts> values, hn::Vec<Shorts> weights) {
    const auto clipped =
        hn::Min(hn::Max(values, hn::Zero(Shorts())), hn::Set(Shorts(), hidden_one));
    // (clipped * weight) * clipped stays in 16 bits until the widening step.
    sum.total = hn::ReorderWidenMulAccumulate(Ints(), hn::Mul(clipped, weights), clipped, sum.total,
                                              sum.spill);
}

/// Adds the values that no relation adds to, and gives the total.
HWY_INLINE std::int32_t weigh_rest(WeighedSum sum, const HiddenLayer& ours,
                                   const HiddenLayer& theirs,
                                   const std::array<HiddenLayer, 2>& weights) {
    for (std::size_t at = related_size; at < hidden_size; at += hn::Lanes(Shorts())) {
        weigh(sum, load(ours, at), load(weights[0], at));
        weigh(sum, load(theirs, at), load(weights[1], at));
    }
    return hn::GetLane(hn::SumOfLanes(Ints(), hn::Add(sum.total, sum.spill)));
}

NetworkOutput related_output(const Network& network, int bucket, const HiddenLayer& ours,
                             const HiddenLayer& theirs, std::span<const std::uint16_t> relations) {
    const auto& weights = network.output_weights[bucket];
    const std::size_t lanes = hn::Lanes(Shorts());
    WeighedSum sum{hn::Zero(Ints()), hn::Zero(Ints())};
    alignas(64) std::array<std::array<std::int16_t, 32>, 2> first_values;
    // Four sums at a time stay in registers while the rows go by.
    for (std::size_t at = 0; at < related_size; at += 2 * lanes) {
        auto our_low = load(ours, at);
        auto our_high = load(ours, at + lanes);
        auto their_low = load(theirs, at);
        auto their_high = load(theirs, at + lanes);
        for (const std::uint16_t relation : relations) {
            const std::int16_t* row = &network.relation_weights[relation].values[at];
            our_low = hn::Add(our_low, hn::Load(Shorts(), row));
            our_high = hn::Add(our_high, hn::Load(Shorts(), row + lanes));
            their_low = hn::Add(their_low, hn::Load(Shorts(), row + related_size));
            their_high = hn::Add(their_high, hn::Load(Shorts(), row + related_size + lanes));
        }
        if (at == 0) {
            hn::Store(our_low, Shorts(), first_values[0].data());
            hn::Store(their_low, Shorts(), first_values[1].data());
        }
        weigh(sum, our_low, load(weights[0], at));
        weigh(sum, our_high, load(weights[0], at + lanes));
        weigh(sum, their_low, load(weights[1], at));
        weigh(sum, their_high, load(weights[1], at + lanes));
    }
    return {weigh_rest(sum, ours, theirs, weights),
            first_values[0][bucket] - first_values[1][bucket]};
}

Kernels kernels() {
    return {hwy::TargetName(HWY_TARGET), combine<>, combine<HiddenLayer>,
            combine<HiddenLayer, HiddenLayer>, related_output};
}
#endif

}  // namespace ferz::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ferz {
namespace {

/// The first processors with AVX-512, which lack VBMI2, lower their clock while it is in use. The
/// rest of the search then loses more than the network gains.
bool slows_down_for_widest_vectors() {
#if HWY_ARCH_X86
    return (hwy::SupportedTargets() & HWY_AVX3) != 0 && !__builtin_cpu_supports("avx512vbmi2");
#else
    return false;
#endif
}

}  // namespace

std::vector<Kernels> available_kernels() {
    struct Candidate {
        std::int64_t target;
        Kernels (*make)();
    };
    const std::array<Candidate, 5> fastest_first{{
        {HWY_AVX3, HWY_CHOOSE_AVX3(kernels)},
        {HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
        {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
        {HWY_NEON, HWY_CHOOSE_NEON(kernels)},
        {HWY_WASM, HWY_CHOOSE_WASM(kernels)},
    }};
    std::vector<Kernels> available;
    for (const Candidate& candidate : fastest_first) {
        if (candidate.make != nullptr && (hwy::SupportedTargets() & candidate.target) != 0) {
            available.push_back(candidate.make());
        }
    }
    if (available.size() > 1 && slows_down_for_widest_vectors()) {
        std::swap(available[0], available[1]);
    }
    available.push_back(scalar_kernels());
    return available;
}

}  // namespace ferz
#endif
