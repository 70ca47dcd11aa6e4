#pragma once

#include <atomic>
#include <cerrno>
#include <functional>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

#include "app/application.hpp"
#include "notation/attempt.hpp"
#include "notation/uci_move.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"
#include "support/failing_disk.hpp"
#include "support/scratch_folder.hpp"

namespace ferz::test {

/// Devices that only remember.
struct RecordingDevices : Devices {
    void play(Cue cue, int /*volume_percent*/) override { cues.push_back(cue); }
    bool can_speak() const override { return true; }
    void say(const std::string& text, std::string_view /*language_code*/) override {
        said.push_back(text);
    }
    void hush() override {}
    void read_clipboard(TextAnswer answer) override { awaited = std::move(answer); }
    void write_clipboard(const std::string& text, std::function<void(bool)> worked) override {
        clipboard = text;
        worked(true);
    }
    bool open_in_browser(const std::string& /*address*/) override { return true; }
    FileAccess file_access() const override { return access; }
    void ask_for_file(const std::string& /*title*/, const std::string& /*name*/,
                      const std::vector<std::string>& /*extensions*/, TextAnswer answer) override {
        awaited = std::move(answer);
    }
    void download(const std::string& name, const std::string& bytes) override {
        downloads[name] = bytes;
    }
    void take_board_picture(TextAnswer answer) override { answer("picture"); }
    void wake() override {}

    std::vector<Cue> cues;
    std::vector<std::string> said;
    std::string clipboard;
    FileAccess access = FileAccess::Panel;
    /// The test answers for the clipboard or the dialog that was last asked.
    TextAnswer awaited;
    std::map<std::string, std::string> downloads;
};

/// The whole application with no window, with time under the test's control and a disk that can
/// be filled.
struct Desk {
    explicit Desk(const ScratchFolder& folder, const Launch& launch = {})
        : app(in_folder(launch, folder), devices, executor, now, disk) {
        wait(Millis(10));
    }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    static Launch in_folder(Launch launch, const ScratchFolder& folder) {
        launch.data_folder = folder.path();
        launch.language = launch.language.value_or(LanguageId::English);
        return launch;
    }

    /// With an update at least every second, as a window with a running clock has.
    void wait(Millis time) {
        for (Millis step{}; time > Millis(0); time -= step) {
            step = std::min(time, Millis(1000));
            sleep(step);
        }
    }

    /// The process stands still meanwhile.
    void sleep(Millis time) {
        passed += time;
        now = {Instant{} + passed, first_day + std::chrono::floor<std::chrono::seconds>(passed)};
        app.update(now);
    }

    /// Updates while other threads work, and fails the test if they never get there.
    void wait_until(const std::function<bool()>& done) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
        for (wait(Millis(10)); !done(); wait(Millis(10))) {
            REQUIRE((std::chrono::steady_clock::now() < deadline));
            std::this_thread::sleep_for(Millis(2));
        }
    }

    /// On whatever the board shows, in UCI form.
    void play(const std::string& moves) {
        std::istringstream words(moves);
        for (std::string word; words >> word;) {
            app.act_on({.attempt = parse_attempt(word)});
            wait(Millis(10));
        }
    }

    /// Plays, and waits for the computer's reply.
    void play_and_wait(const std::string& move) {
        play(move);
        wait_until([this] { return !game().is_computers_turn(); });
    }

    void change(const std::function<void(Settings&)>& edit) { app.preferences.change(edit); }
    void hurry_computer() {
        change([](Settings& settings) { settings.human_pause = false; });
    }

    const LiveGame& game() const { return app.game.live(); }
    std::size_t plies() const { return game().tree().path_to(game().tip()).size(); }
    std::string notice() const {
        return app.notices.shown() != nullptr ? app.notices.shown()->text : "";
    }

    static constexpr std::chrono::sys_seconds first_day{std::chrono::seconds(1'800'000'000)};
    std::atomic<bool> is_disk_full = false;
    FailingDisk disk{[this](Disk::Step step, const std::string& /*path*/) {
        return is_disk_full && step == Disk::Step::Write ? ENOSPC : 0;
    }};
    Millis passed = std::chrono::hours(1);
    Moment now{Instant{} + passed, first_day + std::chrono::hours(1)};
    RecordingDevices devices;
    Executor executor;
    Application app;
};

}  // namespace ferz::test
