#pragma once

#include <algorithm>
#include <functional>
#include <string>

#include "drive/driver.hpp"
#include "support/catch.hpp"
#include "support/scoped_variable.hpp"
#include "support/scratch_folder.hpp"

namespace ferz::test {

#ifdef _WIN32
inline constexpr const char* home_variable = "USERPROFILE";
#else
inline constexpr const char* home_variable = "HOME";
#endif

inline constexpr WindowSize small_window{720, 480};

/// The whole game in a window that no display shows, worked by the labels of its controls. Labels
/// are given in English, and translated for the window's language. The folder is also the home.
struct Sitting {
    explicit Sitting(const ScratchFolder& place, const Launch& launch = {},
                     WindowSize size = small_window, const std::string& other_home = {},
                     Speaker speaker = {})
        : folder(place),
          home(home_variable, other_home.empty() ? place.path() : other_home),
          window(unseen_window(size)),
          shell(window, fonts(), executor, in_folder(launch, place),
                {Instant{} + std::chrono::hours(1),
                 std::chrono::sys_seconds(std::chrono::seconds(1'800'000'000))},
                local_disk(), std::move(speaker)) {}

    static Window unseen_window(WindowSize size) {
        Driver::use_no_devices();
        return Window::open(size).value();
    }
    static const FontFiles& fonts() {
        static const FontFiles found = find_font_files();
        return found;
    }
    static Launch in_folder(Launch launch, const ScratchFolder& place) {
        launch.data_folder = place.path();
        launch.language = launch.language.value_or(LanguageId::English);
        return launch;
    }
    /// The only one that is open.
    static SDL_Window* sdl_window() {
        Uint32 id = 1;
        while (SDL_GetWindowFromID(id) == nullptr) {
            ++id;
        }
        return SDL_GetWindowFromID(id);
    }

    void resize(WindowSize size) {
        // A phone's page may be lower than a desktop's window can be.
        SDL_SetWindowMinimumSize(sdl_window(), 1, 1);
        SDL_SetWindowSize(sdl_window(), size.width, size.height);
        driver.settle();
    }

    // Each fails the test if it cannot be done.
    void press(const std::string& label) { must(driver.press(tr(label))); }
    void set(const std::string& label, const std::string& value) {
        must(driver.set(tr(label), value));
    }
    void key(std::string_view chord) { must(driver.key(chord)); }
    /// Drags each, given in UCI form.
    void move(std::initializer_list<std::string_view> moves) {
        for (const std::string_view uci : moves) {
            must(driver.move(uci));
        }
    }
    void type_move(std::string_view text) {
        driver.type(text);
        key("enter");
    }

    /// Lets time pass while other threads work, and fails the test if they never get there.
    void wait_until(const std::function<bool()>& done) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
        while (!done()) {
            REQUIRE((std::chrono::steady_clock::now() < deadline));
            driver.wait(Millis(50));
        }
    }

    /// Null if the page has no control with this label.
    const Control* find(const std::string& label) const {
        const auto found = std::ranges::find(driver.controls(), tr(label), &Control::label);
        return found == driver.controls().end() ? nullptr : &*found;
    }
    /// Every control, a line each.
    std::string page() const {
        std::string text;
        for (const Control& control : driver.controls()) {
            text += control.label + (control.detail.empty() ? "" : " | " + control.detail) + '\n';
        }
        return text;
    }
    bool shows(std::string_view words) const { return page().find(words) != std::string::npos; }

    void check_no_flaws() {
        const std::vector<std::string>& flaws = shell.widgets().flaws();
        CAPTURE(flaws);
        CHECK(flaws.empty());
    }

    Application& app() { return shell.app(); }
    const LiveGame& game() { return app().game.live(); }
    const Settings& settings() { return app().preferences.settings(); }
    std::size_t plies() { return game().tree().path_to(game().tip()).size(); }
    std::string tr(const std::string& english) const { return language.tr(english.c_str()); }

    void must(const Driver::Done& done) const {
        if (!done) {
            FAIL(done.error() << "\n" << page());
        }
    }

    const ScratchFolder& folder;
    ScopedVariable home;
    Window window;
    Executor executor;
    Shell shell;
    const Language& language = shell.app().preferences.language();
    Driver driver{shell};
};

}  // namespace ferz::test
