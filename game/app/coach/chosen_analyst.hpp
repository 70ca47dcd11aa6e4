#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/services.hpp"
#include "coach/analysis_job.hpp"

namespace ferz {

/// The engine that analyses: Ferz's own, or one process of the guest that the player has chosen.
class ChosenAnalyst {
public:
    explicit ChosenAnalyst(const Services& services) : services_(services) {}

    /// For `AnalysisJob::start`. Null for Ferz's own.
    const std::shared_ptr<GuestEngine>& guest();
    /// Empty for Ferz's own.
    std::string name() const;
    bool is_loading() const { return guest_ && guest_->is_loading(); }
    void cancel_loading() { guest_->cancel(); }

    /// If the guest failed in this job, says so and gives its work back to Ferz.
    template <typename Result>
    void check(AnalysisJob<Result>& job) {
        if (const std::optional<EngineFailure> failure = job.take_failure()) {
            dismiss(*failure);
        }
    }

    /// `Pulse::await` and `check`. A guest that is loading may take minutes, and is not awaited.
    template <typename Result>
    std::optional<Result> await(AnalysisJob<Result>& job) {
        std::optional<Result> result =
            is_loading() ? services_.pulse.poll(job) : services_.pulse.await(job);
        check(job);
        return result;
    }

private:
    void dismiss(const EngineFailure& failure);

    const Services& services_;
    std::string path_;
    std::shared_ptr<GuestEngine> guest_;
};

}  // namespace ferz
