#include <libspeechd.h>

#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "platform/speech.hpp"
#include "system/desktop.hpp"

namespace ferz {
namespace {

// libspeechd hands its callbacks nothing of ours, and one sentence is spoken at a time.
std::mutex sentence_mutex;
std::condition_variable_any sentence_changed;
bool is_sentence_over = false;

void set_sentence_over(bool is_over) {
    const std::scoped_lock lock(sentence_mutex);
    is_sentence_over = is_over;
    sentence_changed.notify_all();
}

/// Each sentence has a connection of its own, so the dispatcher may be restarted between two.
void speak(const Utterance& words, const std::stop_token& stop) {
    // Or a dispatcher that dies would take the game with it.
    std::signal(SIGPIPE, SIG_IGN);
    char* error = nullptr;
    const std::unique_ptr<SPDConnection, decltype(&spd_close)> dispatcher(
        spd_open2("ferz", nullptr, nullptr, SPD_MODE_THREADED, nullptr, 1, &error), spd_close);
    std::free(error);
    if (!dispatcher) {
        return;
    }
    set_sentence_over(false);
    dispatcher->callback_end = dispatcher->callback_cancel =
        [](std::size_t, std::size_t, SPDNotificationType) { set_sentence_over(true); };
    spd_set_notification_on(dispatcher.get(), SPD_END);
    spd_set_notification_on(dispatcher.get(), SPD_CANCEL);
    spd_set_language(dispatcher.get(), words.language.c_str());
    // At a lower priority, any other program's sentence would cut ours off.
    if (spd_say(dispatcher.get(), SPD_MESSAGE, words.text.c_str()) < 0) {
        return;
    }
    std::unique_lock lock(sentence_mutex);
    if (!sentence_changed.wait_for(lock, stop, std::chrono::minutes(2),
                                   [] { return is_sentence_over; })) {
        lock.unlock();
        spd_cancel(dispatcher.get());  // It would go on speaking when its client has gone.
    }
}

}  // namespace

Speaker system_speaker() {
    // To connect would start it, and most players never ask for speech.
    const bool has_dispatcher =
        find_program("speech-dispatcher") || !environment_variable("SPEECHD_ADDRESS").empty();
    return has_dispatcher ? speak : Speaker();
}

}  // namespace ferz
