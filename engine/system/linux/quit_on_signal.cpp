#include "system/quit_on_signal.hpp"

#include <pthread.h>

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

QuitOnSignal::QuitOnSignal(std::function<void()> quit) {
    hold_quit_signals();
    listener_ = std::jthread(
        [signals = quit_signals(), quit = std::move(quit)](const std::stop_token& stop) {
            for (int signal = 0; sigwait(&signals, &signal) == 0 && !stop.stop_requested();) {
                quit();
            }
        });
}

QuitOnSignal::~QuitOnSignal() {
    listener_.request_stop();
    pthread_kill(listener_.native_handle(), SIGINT);
}

}  // namespace ferz
