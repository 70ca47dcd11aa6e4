#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace ferz {

/// Low is for long work that nobody waits for: the window and the opponent go first.
enum class Priority { Normal, Low };

/// The one place where threads are made. A program has one, and hands it to whatever works in the
/// background, which uses it through a Job. Any thread may call it.
class Executor {
public:
    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    /// Waits for the work that is left, which its jobs have told to stop.
    ~Executor();

    /// How many threads can work at once.
    static unsigned cores();

    /// Starts the work at once, on a thread of its own. Throws std::system_error if none is left.
    void run(std::function<void()> work, Priority priority = Priority::Normal);

private:
    struct Worker {
        std::atomic<bool> is_done = false;
        std::jthread thread;
    };

    std::mutex mutex_;
    std::list<Worker> workers_;
};

}  // namespace ferz
