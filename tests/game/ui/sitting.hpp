#pragma once

#include <thread>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "ui/launch.hpp"
#include "ui/shell.hpp"

namespace ferz::test {

/// The whole game in a window that no display shows, with time under the test's control.
struct Sitting {
    Sitting(const ScratchFolder& folder, const Launch& launch,
            const FontFiles& fonts = find_font_files())
        : shell(window, fonts, {folder.path(), LanguageId::English, 1}, now) {
        begin(shell, launch);
        wait(Millis(10));
    }

    static Window unseen_window() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        return Window::open(WindowSize{900, 600}).value();
    }

    /// The only one that is open.
    static SDL_Window* sdl_window() {
        Uint32 id = 1;
        while (SDL_GetWindowFromID(id) == nullptr) {
            ++id;
        }
        return SDL_GetWindowFromID(id);
    }

    void wait(Millis time) { shell.refresh(now += time); }

    /// Runs frames while other threads work, and fails the test if they never get there.
    void wait_until(const std::function<bool()>& done) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        for (wait(Millis(10)); !done(); wait(Millis(10))) {
            REQUIRE((std::chrono::steady_clock::now() < deadline));
            std::this_thread::sleep_for(Millis(5));
        }
    }

    void wait_for_rest() {
        wait_until([this] { return !shell.next_refresh(); });
    }

    void press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            SDL_Event event{};
            event.key = {.type = type, .keysym = {SDL_GetScancodeFromKey(key), key, modifiers}};
            shell.handle(event, now);
            modifiers = KMOD_NONE;
        }
    }

    /// Up to 31 bytes.
    void type(std::string_view text) {
        SDL_Event event{};
        event.type = SDL_TEXTINPUT;
        text.copy(static_cast<char*>(event.text.text), text.size());
        shell.handle(event, now);
    }

    void type_move(std::string_view text) {
        type(text);
        press(SDLK_RETURN);
    }

    std::size_t plies() const { return shell.game().tree().path_to(shell.game().tip()).size(); }

    Instant now = Instant{} + std::chrono::hours(1);
    Window window = unseen_window();
    Shell shell;
};

/// Sets a variable of the environment until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value)
        : name_(name), before_(environment_variable(name)) {
        SDL_setenv(name, value.c_str(), 1);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { SDL_setenv(name_, before_.c_str(), 1); }

private:
    const char* name_;
    std::string before_;
};

}  // namespace ferz::test
