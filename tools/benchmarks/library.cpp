// Times the list of "My games" with 10,000 games, beside reading the same files with no index.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

#include "rules/move_generation.hpp"
#include "store/library.hpp"
#include "store/library_file.hpp"
#include "store/library_index.hpp"

namespace {

using namespace ferz;

constexpr std::size_t game_count = 10'000;

SavedGame random_game(std::mt19937_64& random) {
    constexpr int plies = 70;
    const Player computer{.is_computer = true, .rating = 200 + static_cast<int>(random() % 2000)};
    GameRecord record = fresh_game(Position::start(), {Player{"Маша"}, computer}, random());
    NodeId node = GameTree::root;
    for (int ply = 0; ply < plies; ++ply) {
        const MoveList moves = legal_moves(record.tree.position(node));
        node = moves.empty() ? node : record.tree.add(node, moves[random() % moves.size()]);
    }
    record.ending = Ending{EndReason::Resignation, random() % 2 == 0 ? White : Black};
    return new_saved_game(std::move(record), GameMode::Play,
                          fmt::format("2026-{:02}-{:02}", random() % 12 + 1, random() % 28 + 1));
}

/// The best of five, in milliseconds.
template <typename Work>
double time_of(const Work& work) {
    double best = 1e9;
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        best = std::min(best, taken.count());
    }
    return best;
}

}  // namespace

int main() {
    std::string folder = std::filesystem::temp_directory_path() / "ferz-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr ||
        !std::filesystem::create_directory(library_folder(folder))) {
        fmt::print(stderr, "Cannot make {}\n", folder);
        return 1;
    }
    std::mt19937_64 random(1);
    for (std::size_t i = 0; i < game_count; ++i) {
        const LibraryFile file = library_file_for(random_game(random));
        std::ofstream(library_folder(folder) + '/' + file.name) << file.text;
    }
    const Library library(folder);
    std::vector<GameSummary> games;
    const double unindexed = time_of([&] {
        std::filesystem::remove(std::filesystem::path(folder) / library_index_name);
        games = library.list().games;
    });
    const double indexed = time_of([&] { games = library.list().games; });
    std::size_t found = 0;
    const double search =
        time_of([&] { found = filter_games(games, {.text = "маша 2026-03"}).size(); });
    std::filesystem::remove_all(folder);
    fmt::print("{} games listed in {:.0f} ms, {:.1f} times as fast as with no index ({:.0f} ms)\n",
               games.size(), indexed, unindexed / indexed, unindexed);
    fmt::print("{} found by a search in {:.1f} ms\n", found, search);
    return games.size() == game_count ? 0 : 1;
}
