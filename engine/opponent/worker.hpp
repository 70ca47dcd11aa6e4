#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "opponent/request.hpp"

namespace ferz {

/// Runs the opponent on a thread of its own and waits out its pause there. No call blocks, and
/// the reply to a request that was cancelled or replaced is never delivered.
class OpponentWorker {
public:
    using RequestId = std::uint64_t;

    struct Answer {
        RequestId id;
        OpponentReply reply;
    };

    /// `wake` is called on the worker's thread when there is an answer to poll.
    explicit OpponentWorker(std::function<void()> wake = {});
    ~OpponentWorker();

    /// Replaces any earlier request.
    RequestId start(OpponentRequest request);
    void cancel();

    /// The answer to the latest request, once.
    std::optional<Answer> poll();

    /// From `start` until the answer is polled or the request cancelled.
    bool is_thinking() const;

private:
    struct Task {
        RequestId id;
        OpponentRequest request;
        std::stop_token stop;
    };

    void run(const std::stop_token& quit);
    std::optional<Task> next_task(const std::stop_token& quit);
    bool deliver(const Task& task, const OpponentReply& reply,
                 std::chrono::steady_clock::time_point due);

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    RequestId last_id_ = 0;
    bool thinking_ = false;
    std::stop_source stop_;
    std::optional<Task> task_;
    std::optional<Answer> answer_;
    std::jthread thread_;  // Last, so that it ends before the members that it uses.
};

}  // namespace ferz
