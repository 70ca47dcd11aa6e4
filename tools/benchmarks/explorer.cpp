// Times the explorer on the player's own games, beside a frame at 60 Hz.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <random>

#include "notation/pgn_writer.hpp"
#include "rules/move_generation.hpp"
#include "store/own_moves.hpp"

namespace {

using namespace ferz;

/// Like real games, these share their first moves.
PgnGame game_with_common_start(int number, std::mt19937_64& random) {
    constexpr std::size_t plies = 70;
    PgnGame game;
    game.tags.set("White", "Player");
    game.tags.set("Black", fmt::format("Opponent {}", number));
    game.tags.set("Result", random() % 2 == 0 ? "1-0" : "0-1");
    NodeId node = GameTree::root;
    for (std::size_t ply = 0; ply < plies; ++ply) {
        const MoveList moves = legal_moves(game.tree.position(node));
        const std::size_t choices = std::min<std::size_t>(moves.size(), 3 + ply);
        node = moves.empty() ? node : game.tree.add(node, moves[random() % choices]);
    }
    return game;
}

template <typename Work>
double processor_milliseconds(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void time_explorer(const std::string& folder, int count) {
    std::filesystem::create_directories(folder + "/games");
    std::mt19937_64 random(1);
    std::ofstream file(folder + "/games/all.pgn");
    for (int number = 0; number < count; ++number) {
        file << to_pgn(game_with_common_start(number, random));
    }
    file.close();
    const Library library(folder);
    std::vector<GameSummary> games = library.list().games;
    for (GameSummary& game : games) {
        game.player = White;
    }
    OwnMoves own;
    const double first = processor_milliseconds([&] { own = own.updated(library, games); });
    games.pop_back();
    const double again = processor_milliseconds([&] { own = own.updated(library, games); });
    // The start is the slowest question, because every game has been there.
    int counted = 0;
    const double answer = processor_milliseconds([&] {
        for (const MoveResults& tally : own.in(Position::start(), White)) {
            counted += tally.games();
        }
    });
    fmt::print(
        "{:>7} games: read in {:.0f} ms, updated in {:.0f} ms; {} counted in {:.2f} ms, {:.0f}% of "
        "a frame\n",
        count, first, again, counted, answer, answer * 6);
}

}  // namespace

int main() {
    std::string folder = std::filesystem::temp_directory_path() / "ferz-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        fmt::print(stderr, "Cannot make {}\n", folder);
        return 1;
    }
    for (const int count : {10'000, 100'000}) {
        time_explorer(fmt::format("{}/{}", folder, count), count);
    }
    std::filesystem::remove_all(folder);
}
