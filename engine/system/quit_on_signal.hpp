#pragma once

#include <functional>
#include <thread>

namespace ferz {

/// Calls `quit`, on a thread of its own, for Ctrl+C, `kill` and a closed terminal.
/// Make it before any lasting thread, since threads inherit the signals that it blocks.
class QuitOnSignal {
public:
    explicit QuitOnSignal(std::function<void()> quit);
    QuitOnSignal(const QuitOnSignal&) = delete;
    QuitOnSignal& operator=(const QuitOnSignal&) = delete;
    ~QuitOnSignal();

private:
    std::jthread listener_;
};

}  // namespace ferz
