#include "system/quit_on_signal.hpp"

#include <pthread.h>
#include <unistd.h>

#include <csignal>

namespace ferz {
namespace {

sigset_t quit_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        sigaddset(&signals, signal);
    }
    return signals;
}

}  // namespace

void hold_quit_signals() {
    const sigset_t signals = quit_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

void release_quit_signals() {
    const sigset_t signals = quit_signals();
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

QuitOnSignal::QuitOnSignal(Executor& executor, std::function<void()> quit) : listener_(executor) {
    hold_quit_signals();
    listener_.start([signals = quit_signals(), quit = std::move(quit)](const Watch& watch) {
        for (int signal = 0; sigwait(&signals, &signal) == 0 && !watch.stop.stop_requested();) {
            quit();
        }
    });
}

QuitOnSignal::~QuitOnSignal() {
    listener_.cancel();
    // Every thread holds it, so this only wakes the listener.
    kill(getpid(), SIGINT);
}

}  // namespace ferz
