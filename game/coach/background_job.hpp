#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "analysis/analyst.hpp"

namespace ferz {

/// One piece of analysis at a time, on a thread of its own. Nothing that a cancelled or replaced
/// job has made is ever handed out.
template <typename Result>
class BackgroundJob {
public:
    /// Hands out a result, in place of any that has not been taken.
    using Publish = std::function<void(Result)>;
    using Work = std::function<void(Analyst&, const Publish&)>;

    /// `work` must own what it reads.
    void start(Work work) {
        cancel();
        is_working_ = true;
        thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
            // A fresh hash table makes the result repeatable, and costs nothing while idle.
            Searcher searcher(analysis_hash_megabytes);
            Analyst analyst(searcher, stop);
            work(analyst, [this](Result result) {
                const std::scoped_lock lock(mutex_);
                result_ = std::move(result);
            });
            const std::scoped_lock lock(mutex_);
            is_working_ = false;
        });
    }

    void cancel() {
        thread_ = {};
        result_.reset();
    }

    /// Whether `take` may yet give something.
    bool is_pending() const {
        const std::scoped_lock lock(mutex_);
        return is_working_ || result_.has_value();
    }

    std::optional<Result> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(result_, std::nullopt);
    }

private:
    mutable std::mutex mutex_;
    std::optional<Result> result_;
    bool is_working_ = false;
    // Last, so that it is joined while the others still exist.
    std::jthread thread_;
};

}  // namespace ferz
