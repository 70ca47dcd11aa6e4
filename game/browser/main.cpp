#include "browser/page_input.hpp"
#include "browser/page_mirror.hpp"
#include "browser/storage_care.hpp"
#include "shell/start.hpp"

namespace {

using namespace ferz;

/// The tables of endings are not cached here. Storing them takes a browser more memory than they
/// fill, and the quota is for the player's games.
void run(Shell& shell) {
    PageInput input(shell);
    PageMirror mirror(shell);
    StorageCare care(shell.app());
    while (!shell.app().wants_to_quit()) {
        if (!input.is_hidden()) {
            shell.refresh(this_moment());
            mirror.update(this_moment().steady, input.is_pressing());
            care.update();
        }
        auto message = wait_for_page_message(input.is_hidden() ? std::nullopt
                                                               : time_until(shell.next_refresh()));
        for (; message; message = wait_for_page_message(Millis{0})) {
            if (message->at("kind") == "fragile") {
                care.warn();
            } else {
                input.handle(*message, this_moment());
            }
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    connect_to_page();
    // The page's first message is its size, which the first frame needs.
    take_canvas_size(*wait_for_page_message(std::nullopt));
    return run_in_window({"ferz", "Ferz, a chess game"}, {argv + 1, argv + argc}, run);
}
