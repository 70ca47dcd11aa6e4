#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/services.hpp"
#include "coach/analyst_work.hpp"
#include "external/guest_engine.hpp"

namespace ferz {

template <typename Result>
struct Analysed {
    Result result;
    /// Why Ferz had to do the guest's work, if it had to.
    std::optional<EngineFailure> guest_failure{};
};

template <typename Result>
using AnalystJob = Job<Analysed<Result>>;

/// The engine that analyses: Ferz's own, or one process of the guest that the player has chosen.
class ChosenAnalyst {
public:
    explicit ChosenAnalyst(const Services& services) : services_(services) {}

    /// Starts `work(analyst, watch)` as that job.
    template <typename Result, typename Work>
    void start(AnalystJob<Result>& job, Work work) {
        const auto analyse = [task = std::move(work)](Analyst& analyst,
                                                      const DraftWatch<Analysed<Result>>& watch) {
            const auto offer = [&watch](Result draft) { watch.offer_draft({std::move(draft)}); };
            Result result = task(analyst, DraftWatch<Result>{{watch.stop, watch.progress}, offer});
            return Analysed<Result>{std::move(result), analyst.guest_failure()};
        };
        job.start(with_analyst(analyse, guest()));
    }

    /// Empty for Ferz's own.
    std::string name() const;
    bool is_loading() const { return guest_ && guest_->is_loading(); }
    void cancel_loading() { guest_->cancel(); }

    /// As `Pulse::poll`. If the guest has failed, it says so and gives the duty back to Ferz.
    template <typename Result>
    std::optional<Result> poll(AnalystJob<Result>& job) {
        std::optional<Analysed<Result>> made = services_.pulse.poll(job);
        if (!made) {
            return std::nullopt;
        }
        if (made->guest_failure) {
            dismiss(*made->guest_failure);
        }
        return std::move(made->result);
    }

    /// As `Pulse::await`. A guest that is loading may take minutes, and is not awaited.
    template <typename Result>
    std::optional<Result> await(AnalystJob<Result>& job) {
        std::optional<Result> result = poll(job);
        if (job.is_pending() && !is_loading()) {
            services_.pulse.await_work();
        }
        return result;
    }

private:
    /// Null for Ferz's own.
    const std::shared_ptr<GuestEngine>& guest();
    void dismiss(const EngineFailure& failure);

    const Services& services_;
    std::string path_;
    std::shared_ptr<GuestEngine> guest_;
};

}  // namespace ferz
