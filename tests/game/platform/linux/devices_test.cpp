#include <SDL.h>

#include <filesystem>
#include <functional>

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

struct Listener {
    explicit Listener(const std::string& speaking) {
        folder.write("say", "#!/bin/sh\necho \"$*\" >>\"$0.log\"\n" + speaking +
                                "\necho end >>\"$0.log\"\n");
        std::filesystem::permissions(folder / "say", std::filesystem::perms::owner_all);
    }

    bool comes_to_hear(const std::string& text) const {
        return comes_true([&] { return folder.read("say.log").find(text) != std::string::npos; });
    }

    test::ScratchFolder folder;
    Speech speech{test::executor(), speaker_through(folder / "say")};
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
    Listener listener("sleep 0.05");
    listener.speech.say("Ферзь h4", "ru");
    listener.speech.say("--Мат; $HOME", "ru");
    CHECK(
        listener.comes_to_hear("--wait --priority message --language ru -- Ферзь h4\nend\n"
                               "--wait --priority message --language ru -- --Мат; $HOME\nend\n"));
}

TEST_CASE("A player who runs through a game hears its last moves, not all of them") {
    Listener listener(R"(until [ -e "$0.go" ]; do sleep 0.01; done)");
    listener.speech.say("first", "en");
    REQUIRE(listener.comes_to_hear("first"));
    for (int move = 10; move <= 40; ++move) {
        listener.speech.say("move " + std::to_string(move), "en");
    }
    listener.folder.write("say.go", "");
    REQUIRE(listener.comes_to_hear("move 40"));
    CHECK(listener.folder.read("say.log").find("move 30") == std::string::npos);
}
