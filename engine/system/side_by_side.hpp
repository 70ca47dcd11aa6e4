#pragma once

#include <algorithm>
#include <list>

#include "system/job.hpp"

namespace ferz {

/// Calls `work(index)` for each index below `count`, on all the cores and in rising order, and
/// returns when all are done.
template <typename Work>
void side_by_side(Executor& executor, std::size_t count, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&](const Watch& /*watch*/) {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::list<Job<>> helpers;
    try {
        while (helpers.size() + 1 < std::min<std::size_t>(count, Executor::cores())) {
            helpers.emplace_back(executor).start(take_turns);
        }
        take_turns({});
        std::ranges::for_each(helpers, &Job<>::wait);
    } catch (...) {
        next = count;
        std::ranges::for_each(helpers, &Job<>::stop_and_wait);
        throw;
    }
}

}  // namespace ferz
