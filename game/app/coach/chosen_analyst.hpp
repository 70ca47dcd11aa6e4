#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/services.hpp"
#include "coach/analyst_work.hpp"
#include "external/guest_engine.hpp"

namespace ferz {

/// The engine that analyses: Ferz's own, or one process of the guest that the player has chosen.
class ChosenAnalyst {
public:
    explicit ChosenAnalyst(const Services& services) : services_(services) {}

    /// Starts `work(analyst, watch)` as that job.
    template <typename Result, typename Work>
    void start(Job<Result>& job, Work work) {
        const auto noting_failure = [task = std::move(work), mishap = mishap_](
                                        Analyst& analyst,
                                        const DraftWatch<Result>& watch) -> Result {
            Result result = task(analyst, watch);
            if (analyst.guest_failure() && !analyst.stopped()) {
                const std::scoped_lock lock(mishap->mutex);
                mishap->failure = analyst.guest_failure();
            }
            return result;
        };
        job.start(with_analyst(noting_failure, guest()));
    }

    /// Empty for Ferz's own.
    std::string name() const;
    bool is_loading() const { return guest_ && guest_->is_loading(); }
    void cancel_loading() { guest_->cancel(); }

    /// If the guest has failed, says so and gives its work back to Ferz.
    void check();

    /// `Pulse::await` and `check`. A guest that is loading may take minutes, and is not awaited.
    template <typename Result>
    std::optional<Result> await(Job<Result>& job) {
        std::optional<Result> result =
            is_loading() ? services_.pulse.poll(job) : services_.pulse.await(job);
        if (result && !job.is_pending()) {
            check();
        }
        return result;
    }

private:
    struct Mishap {
        std::mutex mutex;
        std::optional<EngineFailure> failure;
    };

    /// Null for Ferz's own.
    const std::shared_ptr<GuestEngine>& guest();
    void dismiss(const EngineFailure& failure);

    const Services& services_;
    std::string path_;
    std::shared_ptr<GuestEngine> guest_;
    std::shared_ptr<Mishap> mishap_ = std::make_shared<Mishap>();
};

}  // namespace ferz
