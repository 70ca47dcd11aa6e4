#pragma once

#include "coach/analysis_job.hpp"
#include "ui/app.hpp"

// How a page follows its work in the background.
namespace ferz {

inline constexpr Millis job_poll_interval{30};

/// Waits a moment for the work, so that quick work shows no flash of a progress bar.
template <typename Result, typename Work>
void start_unnoticed(BackgroundJob<Result>& job, Work work) {
    job.start(std::move(work));
    job.wait_for(job_poll_interval);
}

/// Takes what the job has made, and asks for frames until it has ended.
template <typename Job>
auto poll_job(App& app, Job& job) {
    auto result = job.take();
    if (job.is_pending()) {
        app.wake_in(job_poll_interval);
    }
    return result;
}

/// Tells the player that the guest analyst failed, and gives its work back to Ferz.
void dismiss_analyst(App& app, const EngineFailure& failure);

/// `poll_job` for work that a guest engine may be doing.
template <typename Result>
std::optional<Result> poll_analysis(App& app, AnalysisJob<Result>& job) {
    std::optional<Result> result = poll_job(app, job);
    if (const std::optional<EngineFailure> failure = job.take_failure()) {
        dismiss_analyst(app, *failure);
    }
    return result;
}

}  // namespace ferz
