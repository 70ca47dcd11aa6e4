// Times the frames of a drag in the real window at 1920x1080, with the computer at rest and with it
// thinking at full strength. tools/benchmarks/window.py runs it on a display of its own.

#include <algorithm>
#include <cmath>
#include <thread>

#include "shell/shell.hpp"

namespace {

using namespace ferz;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int rounds = 4;
constexpr int frames_a_round = 120;
constexpr auto frame_period = 16667us;

void press_or_release(Shell& shell, Uint32 type, Point at) {
    SDL_Event event{};
    event.button = {.type = type,
                    .button = SDL_BUTTON_LEFT,
                    .x = static_cast<int>(at.x),
                    .y = static_cast<int>(at.y)};
    shell.handle(event, this_moment());
}

/// Swings the queen round the board, and adds each frame's milliseconds to `times`.
void time_drag(Shell& shell, std::vector<double>& times) {
    const BoardGeometry board{shell.layout().board};
    press_or_release(shell, SDL_MOUSEBUTTONDOWN, board.centre_of(D1));
    for (int frame = 0; frame < frames_a_round; ++frame) {
        const float angle = static_cast<float>(frame) / 8;
        const float radius = board.area.width * 0.4F;
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION,
                        .x = static_cast<int>(board.area.centre().x + radius * std::cos(angle)),
                        .y = static_cast<int>(board.area.centre().y + radius * std::sin(angle))};
        const Instant start = Clock::now();
        shell.handle(event, this_moment());
        shell.refresh(this_moment());
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        std::this_thread::sleep_until(start + frame_period);
    }
    press_or_release(shell, SDL_MOUSEBUTTONUP, {0, 0});
}

double report(const char* name, std::vector<double> times) {
    std::sort(times.begin(), times.end());
    const double median = times[times.size() / 2];
    fmt::print("drag frame, computer {:8}  median {:.2f} ms, 99th percentile {:.2f} ms\n", name,
               median, times[times.size() * 99 / 100]);
    return median;
}

}  // namespace

int main(int argc, char** argv) {
    auto window = Window::open(WindowSize{1920, 1080});
    const auto fonts = find_font_files();
    if (argc != 2 || !window || !fonts.can_draw_text()) {
        fmt::print(stderr, "usage, with a display: drag_timing SCRATCH_FOLDER\n");
        return 2;
    }
    Executor executor;
    Shell shell(*window, fonts, executor, {.rating = full_strength_rating, .data_folder = argv[1]},
                this_moment());
    CurrentGame& game = shell.app().game;
    shell.app().preferences.change(
        [](Settings& settings) { settings.engine.thinking_time = 1min; });
    game.send(command::Play{{H2, H3}});
    shell.refresh(this_moment());

    std::vector<double> resting;
    std::vector<double> thinking;
    for (int round = 0; round < rounds; ++round) {
        game.send(command::Pause{});
        time_drag(shell, resting);
        game.send(command::Resume{});
        time_drag(shell, thinking);
    }
    if (!game.live().is_computers_turn()) {
        fmt::print(stderr, "the computer stopped thinking too early\n");
        return 1;
    }
    const double at_rest = report("at rest", resting);
    fmt::print("thinking / at rest: {:.2f}\n", report("thinking", thinking) / at_rest);
    return 0;
}
