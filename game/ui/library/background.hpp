#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include "store/game_source.hpp"
#include "ui/app.hpp"

namespace ferz {

/// One piece of reading or writing on a thread of its own.
template <typename Result>
class Background {
public:
    /// `work` takes a Watch. Earlier work is cancelled. Quick work is waited for, so that it shows
    /// no flash of a progress bar.
    template <typename Work>
    void start(Work work) {
        cancel();
        progress_ = 0;
        std::packaged_task<Result(const Watch&)> task(std::move(work));
        result_ = task.get_future();
        thread_ = std::jthread([this, job = std::move(task)](std::stop_token stop) mutable {
            job(Watch{std::move(stop), &progress_});
        });
        result_.wait_for(unnoticed);
    }

    void cancel() {
        thread_ = {};
        result_ = {};
    }

    bool running() const { return result_.valid(); }
    float progress() const { return progress_; }

    /// The result, once. Until then it asks for frames.
    std::optional<Result> poll(App& app) {
        if (!running()) {
            return std::nullopt;
        }
        if (result_.wait_for(Millis(0)) != std::future_status::ready) {
            app.wake_in(unnoticed);
            return std::nullopt;
        }
        return result_.get();
    }

private:
    static constexpr Millis unnoticed{30};

    std::atomic<float> progress_ = 0;
    std::future<Result> result_;
    std::jthread thread_;
};

}  // namespace ferz
