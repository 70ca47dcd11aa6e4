#include "system/quit_on_signal.hpp"

#include <windows.h>

#include <mutex>

namespace ferz {
namespace {

// Windows hands its handler nothing but the event.
std::mutex quit_mutex;
std::function<void()> on_quit;

BOOL WINAPI handle_console_event(DWORD /*event*/) {
    const std::scoped_lock lock(quit_mutex);
    if (on_quit) {
        on_quit();
    }
    return TRUE;
}

}  // namespace

// Windows starts a thread of its own for each event.
void hold_quit_signals() {}
void release_quit_signals() {}

QuitOnSignal::QuitOnSignal(Executor& executor, std::function<void()> quit) : listener_(executor) {
    const std::scoped_lock lock(quit_mutex);
    on_quit = std::move(quit);
    SetConsoleCtrlHandler(handle_console_event, TRUE);
}

QuitOnSignal::~QuitOnSignal() {
    SetConsoleCtrlHandler(handle_console_event, FALSE);
    const std::scoped_lock lock(quit_mutex);
    on_quit = nullptr;
}

}  // namespace ferz
