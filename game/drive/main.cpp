#include <iostream>

#include "drive/script.hpp"
#include "shell/start.hpp"

int main(int argc, char** argv) {
    ferz::Driver::use_no_devices();
    return ferz::run_in_window(
        {"ferz-drive",
         "Runs Ferz with no display. Each line of input gets one line of JSON: look, press LABEL, "
         "set LABEL = VALUE, move e2e4, click e4, tap LABEL, hold LABEL, drag e2e4, swipe PIXELS, "
         "key ctrl+n, type TEXT, wait SECONDS, shot FILE."},
        {argv + 1, argv + argc},
        [](ferz::Shell& shell) { ferz::follow_script(shell, std::cin, std::cout); });
}
