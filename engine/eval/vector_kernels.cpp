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

std::int32_t output(const HiddenLayer& ours, const HiddenLayer& theirs,
                    const std::array<HiddenLayer, 2>& weights) {
    auto total = hn::Zero(Ints());
    auto spill = hn::Zero(Ints());
    for (std::size_t at = 0; at < hidden_size; at += hn::Lanes(Shorts())) {
        for (int half = 0; half < 2; ++half) {
            const auto values = load(half == 0 ? ours : theirs, at);
            const auto clipped =
                hn::Min(hn::Max(values, hn::Zero(Shorts())), hn::Set(Shorts(), hidden_one));
            // (clipped * weight) * clipped stays in 16 bits until the widening step.
            total = hn::ReorderWidenMulAccumulate(Ints(), hn::Mul(clipped, load(weights[half], at)),
                                                  clipped, total, spill);
        }
    }
    return hn::GetLane(hn::SumOfLanes(Ints(), hn::Add(total, spill)));
}

Kernels kernels() {
    return {hwy::TargetName(HWY_TARGET), combine<>, combine<HiddenLayer>,
            combine<HiddenLayer, HiddenLayer>, output};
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
    const std::array<Candidate, 4> fastest_first{{
        {HWY_AVX3, HWY_CHOOSE_AVX3(kernels)},
        {HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
        {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
        {HWY_NEON, HWY_CHOOSE_NEON(kernels)},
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
