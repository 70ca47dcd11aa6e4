#include <atomic>

#include "endings/ending_tables.hpp"
#include "shell/start.hpp"
#include "system/desktop.hpp"
#include "system/disk.hpp"
#include "system/quit_on_signal.hpp"

namespace {

using namespace ferz;

void run(Shell& shell) {
    // Nobody is there to be asked about what is unsaved.
    std::atomic<bool> is_signalled = false;
    // SDL's own handler only sets a flag, which a window asleep in wait for input may never see.
    const QuitOnSignal quit_on_signal(shell.app().services.executor, [&is_signalled] {
        is_signalled = true;
        Window::post_event(SDL_QUIT);
    });
    while (!shell.app().wants_to_quit() && !is_signalled) {
        shell.refresh(this_moment());
        auto event = Window::wait_for_event(time_until(shell.next_refresh()));
        for (; event; event = Window::wait_for_event(Millis{0})) {
            shell.handle(*event, this_moment());
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    hold_quit_signals();
    ending_tables().keep_in(local_disk(), default_cache_folder());
    return run_in_window(
        {"ferz", "Ferz, a chess game. With no arguments it resumes the unfinished game."},
        {argv + 1, argv + argc}, run);
}
