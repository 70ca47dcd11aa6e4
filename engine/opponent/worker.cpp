#include "opponent/worker.hpp"

#include <utility>

#include "opponent/opponent.hpp"

namespace ferz {

OpponentWorker::OpponentWorker(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this](const std::stop_token& quit) { run(quit); }) {}

OpponentWorker::~OpponentWorker() {
    cancel();
}

OpponentWorker::RequestId OpponentWorker::start(OpponentRequest request) {
    cancel();
    const std::scoped_lock lock(mutex_);
    stop_ = std::stop_source();
    task_ = Task{++last_id_, std::move(request), stop_.get_token()};
    thinking_ = true;
    changed_.notify_all();
    return last_id_;
}

void OpponentWorker::cancel() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    task_.reset();
    answer_.reset();
    thinking_ = false;
}

std::optional<OpponentWorker::Answer> OpponentWorker::poll() {
    const std::scoped_lock lock(mutex_);
    if (answer_) {
        thinking_ = false;
    }
    return std::exchange(answer_, std::nullopt);
}

bool OpponentWorker::is_thinking() const {
    const std::scoped_lock lock(mutex_);
    return thinking_;
}

void OpponentWorker::run(const std::stop_token& quit) {
    Opponent opponent;
    while (const std::optional<Task> task = next_task(quit)) {
        const auto began = std::chrono::steady_clock::now();
        const OpponentReply reply = opponent.reply(task->request, task->stop);
        if (deliver(*task, reply, began + reply.pause) && wake_) {
            wake_();
        }
    }
}

std::optional<OpponentWorker::Task> OpponentWorker::next_task(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, quit, [this] { return task_.has_value(); });
    return std::exchange(task_, std::nullopt);
}

bool OpponentWorker::deliver(const Task& task, const OpponentReply& reply,
                             std::chrono::steady_clock::time_point due) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, task.stop, due, [] { return false; });
    if (task.stop.stop_requested()) {
        return false;
    }
    answer_ = Answer{task.id, reply};
    return true;
}

}  // namespace ferz
