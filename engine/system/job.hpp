#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

#include "system/executor.hpp"
#include "system/watch.hpp"

namespace ferz {

/// A Watch through which work can hand out a rough result, in place of any that was not taken.
template <typename Result>
struct DraftWatch : Watch {
    std::function<void(Result)> offer_draft;
};

/// One piece of background work at a time. Work that is cancelled, replaced or outlives its job is
/// told to stop and left to end by itself, and nothing that it has made is handed out. So it must
/// own what it reads, unless the job's owner waits for it.
template <typename Result = void>
class Job {
public:
    using Value = std::conditional_t<std::is_void_v<Result>, std::monostate, Result>;

    explicit Job(Executor& executor, Priority priority = Priority::Normal)
        : executor_(executor), priority_(priority) {}
    Job(Job&&) noexcept = default;
    Job& operator=(Job&&) = delete;
    ~Job() { cancel(); }

    /// `work` takes a Watch or a DraftWatch, and returns the result.
    template <typename Work>
    void start(Work work) {
        cancel();
        auto run = std::make_shared<Run>();
        // Apart from the future, which would keep what the work owns until the result is taken.
        auto promise = std::make_shared<std::promise<Result>>();
        std::future<Result> result = promise->get_future();
        executor_.run(
            [run, promise, task = std::make_shared<Work>(std::move(work))] {
                const auto offer = [&run](Value draft) {
                    const std::scoped_lock lock(run->mutex);
                    run->draft = std::move(draft);
                };
                const DraftWatch<Value> watch{{run->stop.get_token(), &run->progress}, offer};
                try {
                    if constexpr (std::is_void_v<Result>) {
                        (*task)(watch);
                        promise->set_value();
                    } else {
                        promise->set_value((*task)(watch));
                    }
                } catch (...) {
                    promise->set_exception(std::current_exception());
                }
            },
            priority_);
        run_ = std::move(run);
        result_ = std::move(result);
    }

    /// Never waits.
    void cancel() {
        if (run_) {
            std::exchange(run_, nullptr)->stop.request_stop();
        }
        result_ = {};
    }

    /// For an owner whose work borrows from it.
    void stop_and_wait() {
        if (is_pending()) {
            run_->stop.request_stop();
            result_.wait();
        }
        cancel();
    }

    /// From `start` until the result is taken.
    bool is_pending() const { return result_.valid(); }
    float progress() const { return run_ ? run_->progress.load() : 0; }

    /// These three are for a pending job. `wait` takes the result, or throws what the work threw.
    bool is_done() const { return wait_for({}); }
    bool wait_for(std::chrono::milliseconds longest) const {
        return result_.wait_for(longest) == std::future_status::ready;
    }
    Result wait() { return result_.get(); }

    /// The result, once; before that, each draft.
    std::optional<Value> take() {
        if (!is_pending()) {
            return std::nullopt;
        }
        if (is_done()) {
            return wait();
        }
        const std::scoped_lock lock(run_->mutex);
        return std::exchange(run_->draft, std::nullopt);
    }

private:
    struct Run {
        std::stop_source stop;
        std::atomic<float> progress = 0;
        std::mutex mutex;
        std::optional<Value> draft;
    };

    Executor& executor_;
    Priority priority_;
    std::shared_ptr<Run> run_;
    std::future<Result> result_;
};

}  // namespace ferz
