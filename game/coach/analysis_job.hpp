#pragma once

#include <functional>

#include "analysis/analyst.hpp"
#include "system/background_job.hpp"

namespace ferz {

/// A background job that has an analyst to work with.
template <typename Result>
class AnalysisJob {
public:
    using Work = std::function<Result(Analyst&, const Watch&)>;

    /// `guest` is the path of a UCI engine to analyse with; empty for Ferz's own.
    void start(Work work, const std::string& guest = {}) {
        job_.start([work = std::move(work), guest](const Watch& watch) {
            // A fresh hash table makes the result repeatable, and costs nothing while idle.
            Searcher searcher(analysis_hash_megabytes);
            Analyst analyst(searcher, watch.stop, guest);
            Result result = work(analyst, watch);
            return Report{std::move(result), analyst.guest_failure()};
        });
    }

    void offer_draft(Result draft) { job_.offer_draft({std::move(draft)}); }
    void cancel() { job_.cancel(); }
    bool is_pending() const { return job_.is_pending(); }
    float progress() const { return job_.progress(); }

    std::optional<Result> take() {
        std::optional<Report> report = job_.take();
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

    std::optional<EngineFailure> failure_;
    BackgroundJob<Report> job_;
};

}  // namespace ferz
