#include "platform/quit_on_signal.hpp"

#include <SDL_events.h>
#include <pthread.h>

#include <csignal>

namespace ferz {

QuitOnSignal::QuitOnSignal() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        sigaddset(&signals, signal);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    listener_ = std::jthread([signals](const std::stop_token& stop) {
        for (int signal = 0; sigwait(&signals, &signal) == 0 && !stop.stop_requested();) {
            SDL_Event quit{.type = SDL_QUIT};
            SDL_PushEvent(&quit);
        }
    });
}

QuitOnSignal::~QuitOnSignal() {
    listener_.request_stop();
    pthread_kill(listener_.native_handle(), SIGINT);
}

}  // namespace ferz
