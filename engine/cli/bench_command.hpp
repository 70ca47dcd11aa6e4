#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "eval/evaluator.hpp"

namespace ferz {

inline constexpr int default_bench_depth = 13;

struct BenchResult {
    /// The search's signature: it changes when, and only when, the search or evaluation does.
    std::uint64_t nodes = 0;
    std::chrono::duration<double> time{0};
};

/// Searches a fixed set of positions on one thread.
BenchResult bench(int depth, const Evaluation& evaluation);

/// An empty name chooses the fastest kernels. Returns the exit status.
int run_bench(int depth, std::string_view kernels_name);

}  // namespace ferz
