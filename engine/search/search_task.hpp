#pragma once

#include <atomic>
#include <chrono>
#include <stop_token>

#include "endings/probe.hpp"
#include "rules/outcome.hpp"
#include "search/hash_table.hpp"
#include "search/time_budget.hpp"

namespace ferz {

/// One search, as all its threads share it.
struct SearchTask {
    const Position& root;
    KeyHistory earlier;
    const SearchLimits& limits;
    const std::stop_token& stop;
    HashTable& table;
    const EndingProbe& endings;
    TimeBudget budget{limits};
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    /// The leading thread is done, and the others should stop.
    std::atomic<bool> finished = false;
    /// Threads add to this in batches.
    std::atomic<std::uint64_t> nodes = 0;

    TimeBudget::Duration elapsed() const { return std::chrono::steady_clock::now() - start; }
    bool has_used(TimeBudget::Duration time) const {
        return elapsed() >= time && (limits.pondering == nullptr || !*limits.pondering);
    }
};

}  // namespace ferz
