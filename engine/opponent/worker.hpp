#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "opponent/request.hpp"
#include "system/job.hpp"

namespace ferz {

/// Runs the opponent in the background and waits out its pause there. The reply to a request that
/// was cancelled or replaced is never delivered.
class OpponentWorker {
public:
    /// `wake` is called on another thread when there is a reply to poll.
    explicit OpponentWorker(Executor& executor, std::function<void()> wake = {});
    ~OpponentWorker();

    /// Replaces any earlier request.
    void start(OpponentRequest request);
    void cancel() { job_.cancel(); }

    /// The reply to the latest request, once.
    std::optional<OpponentReply> poll();

    /// From `start` until the reply is polled or the request cancelled.
    bool is_thinking() const { return job_.is_pending(); }

private:
    struct Chair;

    std::shared_ptr<Chair> chair_;
    Job<OpponentReply> job_;
};

}  // namespace ferz
