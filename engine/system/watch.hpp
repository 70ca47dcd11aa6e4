#pragma once

#include <atomic>
#include <stop_token>

namespace ferz {

/// How another thread follows long work, and stops it.
struct Watch {
    std::stop_token stop;
    /// From 0 to 1.
    std::atomic<float>* progress = nullptr;

    void report(double done, double total) const {
        if (progress != nullptr && total > 0) {
            progress->store(static_cast<float>(done / total));
        }
    }
};

}  // namespace ferz
