#include "opponent/worker.hpp"

#include <condition_variable>
#include <utility>

#include "opponent/opponent.hpp"

namespace ferz {

/// One request at a time has it, from its first thought until it has woken the caller.
struct OpponentWorker::Chair {
    Chair(Executor& executor, std::function<void()> call)
        : opponent(&executor), wake(std::move(call)) {}

    std::mutex mutex;
    Opponent opponent;
    std::function<void()> wake;
};

OpponentWorker::OpponentWorker(Executor& executor, std::function<void()> wake)
    : chair_(std::make_shared<Chair>(executor, std::move(wake))), job_(executor) {}

OpponentWorker::~OpponentWorker() {
    cancel();
    const std::scoped_lock lock(chair_->mutex);
    chair_->wake = nullptr;
}

void OpponentWorker::start(OpponentRequest request) {
    job_.start(
        [chair = chair_, asked = std::move(request)](const DraftWatch<OpponentReply>& watch) {
            std::unique_lock lock(chair->mutex);
            const auto began = std::chrono::steady_clock::now();
            OpponentReply reply = chair->opponent.reply(asked, watch.stop);
            std::condition_variable_any().wait_until(lock, watch.stop, began + reply.pause,
                                                     [] { return false; });
            if (chair->wake && !watch.stop.stop_requested()) {
                // The caller may look before this work has returned.
                watch.offer_draft(reply);
                chair->wake();
            }
            return reply;
        });
}

std::optional<OpponentReply> OpponentWorker::poll() {
    std::optional<OpponentReply> reply = job_.take();
    if (reply) {
        cancel();
    }
    return reply;
}

}  // namespace ferz
