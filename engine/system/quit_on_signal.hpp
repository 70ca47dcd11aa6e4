#pragma once

#include <functional>

#include "system/job.hpp"

namespace ferz {

/// Makes the signals wait for a QuitOnSignal, in this thread and in all that it starts from now on.
void hold_quit_signals();
/// Lets them end the program again.
void release_quit_signals();

/// Calls `quit`, on a thread of its own, for Ctrl+C, `kill` and a closed terminal.
/// Make it, or hold the signals, before any lasting thread, or that thread may get them instead.
class QuitOnSignal {
public:
    QuitOnSignal(Executor& executor, std::function<void()> quit);
    QuitOnSignal(const QuitOnSignal&) = delete;
    QuitOnSignal& operator=(const QuitOnSignal&) = delete;
    ~QuitOnSignal();

private:
    Job<> listener_;
};

}  // namespace ferz
