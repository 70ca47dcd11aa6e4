#include <SDL.h>

#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>

#include "platform/audio.hpp"
#include "platform/speech.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;
using namespace std::chrono_literals;

namespace {

bool comes_true(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 1min;
    while (!condition() && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(5ms);
    }
    return std::chrono::steady_clock::now() < deadline;
}

/// SDL's driver that plays into a file.
struct RecordingCard {
    RecordingCard() {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", (folder / "card").c_str(), 1);
    }
    ~RecordingCard() { SDL_setenv("SDL_AUDIODRIVER", "dummy", 1); }

    bool has_sounded() const {
        return folder.read("card").find_first_not_of('\0') != std::string::npos;
    }

    test::ScratchFolder folder;
};

/// A voice that finishes no sentence until it is let go.
struct Listener {
    void hear(const std::string& text) {
        const std::scoped_lock lock(mutex);
        log += text + '\n';
    }
    std::string heard() {
        const std::scoped_lock lock(mutex);
        return log;
    }
    bool comes_to_hear(const std::string& text) {
        return comes_true([&] { return heard().find(text) != std::string::npos; });
    }

    std::mutex mutex;
    std::string log;
    std::atomic<bool> is_let_go = false;
    Speech speech{test::executor(), [this](const Utterance& words, const std::stop_token& stop) {
                      hear(words.language + ' ' + words.text);
                      comes_true([&] { return is_let_go || stop.stop_requested(); });
                      hear("end");
                  }};
};

}  // namespace

TEST_CASE_METHOD(RecordingCard, "The sound card rests after a sound, and wakes for the next") {
    Audio audio(test::executor(), 300ms);
    for (int sound = 0; sound < 2; ++sound) {
        audio.play(Sound::Move, 100);
        REQUIRE(comes_true([&] { return has_sounded(); }));
        REQUIRE(comes_true([&] { return !audio.is_card_open(); }));
        std::filesystem::remove(folder / "card");
    }
}

TEST_CASE_METHOD(RecordingCard, "A sound card that was lost is opened again") {
    // Every write to it fails, which SDL takes for an unplugged device.
    std::filesystem::create_symlink("/dev/full", folder / "card");
    Audio audio(test::executor(), 1h);
    audio.play(Sound::GameEnd, 100);
    REQUIRE(comes_true([&] { return audio.is_card_open(); }));
    std::filesystem::remove(folder / "card");
    CHECK(comes_true([&] {
        audio.play(Sound::Move, 100);
        return has_sounded();
    }));
}

TEST_CASE("At mate, the result is spoken only once the move has been") {
    Listener listener;
    listener.speech.say("Ферзь h4", "ru");
    listener.speech.say("Мат", "ru");
    REQUIRE(listener.comes_to_hear("Ферзь h4"));
    listener.is_let_go = true;
    CHECK(listener.comes_to_hear("ru Ферзь h4\nend\nru Мат\nend\n"));
}

TEST_CASE("A player who runs through a game hears its last moves, not all of them") {
    Listener listener;
    listener.speech.say("first", "en");
    REQUIRE(listener.comes_to_hear("first"));
    for (int move = 10; move <= 40; ++move) {
        listener.speech.say("move " + std::to_string(move), "en");
    }
    listener.is_let_go = true;
    REQUIRE(listener.comes_to_hear("move 40"));
    CHECK(listener.heard().find("move 30") == std::string::npos);
}
