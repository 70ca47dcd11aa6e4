#include "timings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "matches.hpp"
#include "opponent/opponent.hpp"
#include "opponent/worker.hpp"

namespace ferz {
namespace {

using namespace std::chrono_literals;
using Duration = std::chrono::duration<double, std::milli>;

template <class Action>
Duration time_of(const Action& action) {
    const auto began = std::chrono::steady_clock::now();
    action();
    return std::chrono::steady_clock::now() - began;
}

void print_move_times(int rating, std::uint64_t games) {
    const Mover level = level_mover(rating);
    Duration slowest{0};
    Duration total{0};
    int moves = 0;
    const Mover timed = [&](const GameSoFar& game, std::uint64_t seed) {
        Move move{};
        const Duration taken = time_of([&] { move = level(game, seed); });
        slowest = std::max(slowest, taken);
        total += taken;
        ++moves;
        return move;
    };
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        play_game(timed, timed, White, seed);
    }
    fmt::print("{}: {:.1f} ms a move, and {:.0f} ms at most, over {} moves\n", rating,
               total.count() / moves, slowest.count(), moves);
}

/// A worker that is destroyed also frees its tables, and may still be making them.
void print_cancel_times() {
    const auto request_for = [](int trial) {
        return OpponentRequest{.rating = full_strength_rating - trial % 2,
                               .engine = {.threads = 2}};
    };
    Opponent opponent;
    OpponentRequest warm_up = request_for(0);
    warm_up.move_time = 1ms;
    opponent.reply(warm_up);
    Duration to_stop{0};
    Duration to_quit{0};
    for (int trial = 0; trial < 20; ++trial) {
        std::jthread search(
            [&](const std::stop_token& stop) { opponent.reply(request_for(trial), stop); });
        std::this_thread::sleep_for(trial * 7ms);
        to_stop = std::max(to_stop, time_of([&] { search = {}; }));

        Executor executor;
        auto worker = std::make_unique<OpponentWorker>(executor);
        worker->start(request_for(trial));
        std::this_thread::sleep_for(trial * 7ms);
        to_quit = std::max(to_quit, time_of([&] { worker.reset(); }));
    }
    fmt::print("a search stops within {:.1f} ms, and a new worker is gone within {:.1f} ms\n",
               to_stop.count(), to_quit.count());
}

/// The pause is charged to the clock without being waited for. To keep the run short, the clock
/// starts at the ten seconds that pauses always leave.
void print_bullet_clock(int rating) {
    constexpr int moves_to_play = 150;
    constexpr auto lost_outside = 10ms;
    Opponent opponent;
    SearchClock clock{.remaining = 10s};
    int moves = 0;
    const Mover on_the_clock = [&](const GameSoFar& game, std::uint64_t seed) {
        OpponentReply reply;
        const Duration taken = time_of([&] {
            reply = opponent.reply({.game = game, .rating = rating, .seed = seed, .clock = clock});
        });
        clock.remaining -=
            std::max(std::chrono::ceil<std::chrono::milliseconds>(taken), reply.pause) +
            lost_outside;
        return ++moves < moves_to_play ? reply.move : Move{};
    };
    while (moves < moves_to_play) {
        play_game(on_the_clock, level_mover(1800), White, static_cast<std::uint64_t>(moves));
    }
    fmt::print("{}: {} ms left after {} moves in the last 10 s\n", rating, clock.remaining.count(),
               moves);
}

}  // namespace

void print_timings() {
    print_move_times(800, 5);
    print_move_times(1400, 5);
    print_move_times(2000, 5);
    print_cancel_times();
    for (const int rating : {2000, 2750, full_strength_rating}) {
        print_bullet_clock(rating);
    }
}

}  // namespace ferz
