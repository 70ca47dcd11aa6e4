#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "analysis/analyst.hpp"
#include "system/background_job.hpp"

namespace ferz {

/// A background job that has an analyst to work with. Work that is cancelled or replaced is told to
/// stop and left to end by itself; only the destructor waits for it. So it must own what it reads.
template <typename Result>
class AnalysisJob {
public:
    using Work = std::function<Result(Analyst&, const Watch&)>;

    AnalysisJob() = default;
    AnalysisJob(const AnalysisJob&) = delete;
    AnalysisJob& operator=(const AnalysisJob&) = delete;
    ~AnalysisJob() { cancel(); }

    /// `guest`, from `guest_analyst`, is asked in place of Ferz's own search.
    void start(Work work, std::shared_ptr<GuestEngine> guest = nullptr) {
        cancel();
        run_ = std::make_unique<Run>();
        run_->job.start([work = std::move(work), guest = std::move(guest),
                         run = run_.get()](const Watch& followed) mutable {
            run_on_this_thread() = run;
            const Watch watch{run->stop.get_token(), followed.progress};
            // A fresh hash table makes the result repeatable, and costs nothing while idle.
            Searcher searcher(analysis_hash_megabytes);
            Analyst analyst = Analyst::with_guest(searcher, watch.stop, std::move(guest));
            Result result = work(analyst, watch);
            return Report{std::move(result), analyst.guest_failure()};
        });
    }

    /// With a process of its own, for this work alone.
    void start(Work work, const std::string& guest_path) {
        start(std::move(work), guest_analyst(guest_path));
    }

    /// For the work to call: hands out a rough result, in place of any that has not been taken.
    void offer_draft(Result draft) { run_on_this_thread()->job.offer_draft({std::move(draft)}); }

    void cancel() {
        if (run_) {
            run_->stop.request_stop();
            dropped_.push_back(std::move(run_));
        }
        std::erase_if(dropped_, [](const std::unique_ptr<Run>& run) {
            run->job.take();
            return !run->job.is_pending();
        });
    }

    bool is_pending() const { return run_ && run_->job.is_pending(); }
    float progress() const { return run_ ? run_->job.progress() : 0; }

    std::optional<Result> take() {
        std::optional<Report> report = run_ ? run_->job.take() : std::nullopt;
        if (!report) {
            return std::nullopt;
        }
        failure_ = std::move(report->failure);
        return std::move(report->result);
    }

    /// Why the result just taken is Ferz's own after all, once.
    std::optional<EngineFailure> take_failure() { return std::exchange(failure_, std::nullopt); }

private:
    struct Report {
        Result result;
        std::optional<EngineFailure> failure = {};
    };

    struct Run {
        std::stop_source stop;
        BackgroundJob<Report> job;
    };

    /// Sends a draft to the run that made it, so that dropped work cannot speak for its successor.
    static Run*& run_on_this_thread() {
        thread_local Run* run = nullptr;
        return run;
    }

    std::optional<EngineFailure> failure_;
    std::vector<std::unique_ptr<Run>> dropped_;
    std::unique_ptr<Run> run_;
};

}  // namespace ferz
