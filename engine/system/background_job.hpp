#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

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

/// One piece of work at a time, on a thread of its own. Nothing that cancelled or replaced work has
/// made is ever handed out.
template <typename Result>
class BackgroundJob {
public:
    /// `work` takes a Watch and returns the result. It must own what it reads.
    template <typename Work>
    void start(Work work) {
        cancel();
        std::packaged_task<Result(const Watch&)> task(std::move(work));
        result_ = task.get_future();
        thread_ = std::jthread([this, job = std::move(task)](std::stop_token stop) mutable {
            job(Watch{std::move(stop), &progress_});
        });
    }

    /// For the work to call: hands out a rough result, in place of any that has not been taken.
    void offer_draft(Result draft) {
        const std::scoped_lock lock(mutex_);
        draft_ = std::move(draft);
    }

    void cancel() {
        thread_ = {};
        result_ = {};
        draft_.reset();
        progress_ = 0;
    }

    /// From `start` until the result is taken.
    bool is_pending() const { return result_.valid(); }
    float progress() const { return progress_; }

    void wait_for(std::chrono::milliseconds longest) const { result_.wait_for(longest); }

    /// The result, once; before that, each draft.
    std::optional<Result> take() {
        if (!is_pending()) {
            return std::nullopt;
        }
        if (result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            return result_.get();
        }
        const std::scoped_lock lock(mutex_);
        return std::exchange(draft_, std::nullopt);
    }

private:
    std::atomic<float> progress_ = 0;
    std::future<Result> result_;
    std::mutex mutex_;
    std::optional<Result> draft_;
    // Last, so that it is joined while the others still exist.
    std::jthread thread_;
};

}  // namespace ferz
