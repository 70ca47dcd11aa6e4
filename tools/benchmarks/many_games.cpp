// Plays 200 games against the computer in one window, looks at the library after each and reviews
// every tenth, and prints the resident memory. tools/benchmarks/window.py runs it.

#include <fstream>
#include <thread>

#include "rules/move_generation.hpp"
#include "shell/shell.hpp"

namespace {

using namespace ferz;
using namespace std::chrono_literals;

constexpr int games = 200;
/// By then every cache has been filled once.
constexpr int warm_games = 20;

double resident_megabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmRSS:";) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

/// The window's time runs faster than the real one, so that animations cost no waiting.
class Marathon {
public:
    explicit Marathon(Shell& shell) : shell_(shell) {}

    void play_game() {
        game_.start(new_game({.side = SideChoice::Random}, GameTree(), random_()));
        while (game_.live().is_on()) {
            if (!game_.live().is_computers_turn()) {
                const MoveList moves = legal_moves(game_.live().position());
                const Move move = moves[random_() % moves.size()];
                game_.send(command::Play{{move.from(), move.to(), move.promotion()}});
            }
            run_frame();
        }
    }

    void press_with_control(SDL_Keycode key) {
        shell_.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_CTRL}}},
                      now_);
        do {
            run_frame();
        } while (shell_.next_refresh());
    }

private:
    void run_frame() {
        while (Window::wait_for_event(1ms)) {
        }
        now_.steady += 1s;
        shell_.refresh(now_);
    }

    Shell& shell_;
    CurrentGame& game_ = shell_.app().game;
    std::mt19937_64& random_ = shell_.app().services.random;
    Moment now_ = this_moment();
};

}  // namespace

int main(int argc, char** argv) {
    auto window = Window::open(WindowSize{900, 600});
    const FontFiles fonts = find_font_files();
    if (argc != 2 || !window || !fonts.can_draw_text()) {
        fmt::print(stderr, "usage, with a display: many_games SCRATCH_FOLDER\n");
        return 2;
    }
    Executor executor;
    Shell shell(*window, fonts, executor, {.data_folder = argv[1]}, this_moment());
    shell.app().preferences.change([](Settings& settings) { settings.human_pause = false; });
    Marathon marathon(shell);
    double when_warm = 0;
    for (int game = 1; game <= games; ++game) {
        marathon.play_game();
        if (game % 10 == 0) {
            marathon.press_with_control(SDLK_g);
        }
        marathon.press_with_control(SDLK_2);
        when_warm = game == warm_games ? resident_megabytes() : when_warm;
        if (game % warm_games == 0) {
            fmt::print("after {:3} games: {:.1f} MB\n", game, resident_megabytes());
        }
    }
    fmt::print("last / first: {:.3f}\n", resident_megabytes() / when_warm);
    return 0;
}
