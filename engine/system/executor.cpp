#include "system/executor.hpp"

#include <algorithm>
#include <utility>

#include "system/this_system.hpp"
#include "system/thread_priority.hpp"

namespace ferz {

Executor::~Executor() {
    // Joined outside the lock, because work may start more work.
    for (std::unique_lock lock(mutex_); !workers_.empty(); lock.lock()) {
        std::list<Worker> ending = std::exchange(workers_, {});
        lock.unlock();
        ending.clear();
    }
}

unsigned Executor::cores() {
    const unsigned all = std::max(1U, std::thread::hardware_concurrency());
    // Each has tables of its own, and a tab's memory is never given back.
    constexpr unsigned most_in_browser = 2;
    return is_in_browser ? std::min(all, most_in_browser) : all;
}

void Executor::run(std::function<void()> work, Priority priority) {
    const std::scoped_lock lock(mutex_);
    workers_.remove_if([](const Worker& worker) { return worker.is_done.load(); });
    Worker& worker = workers_.emplace_back();
    worker.thread = std::jthread([&worker, priority, task = std::move(work)]() mutable {
        if (priority == Priority::Low) {
            lower_priority_of_this_thread();
        }
        // What the work owns is freed before the thread counts as done, so joining it is quick.
        std::exchange(task, nullptr)();
        worker.is_done = true;
    });
}

}  // namespace ferz
