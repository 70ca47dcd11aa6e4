#pragma once

#include <thread>

namespace ferz {

/// Turns Ctrl+C, `kill` and a closed terminal into SDL_QUIT, so that the game is saved. SDL's own
/// handler only sets a flag, which a window asleep in wait for input may never look at.
/// Make it before any lasting thread, since threads inherit the signals that it blocks.
class QuitOnSignal {
public:
    QuitOnSignal();
    QuitOnSignal(const QuitOnSignal&) = delete;
    QuitOnSignal& operator=(const QuitOnSignal&) = delete;
    ~QuitOnSignal();

private:
    std::jthread listener_;
};

}  // namespace ferz
