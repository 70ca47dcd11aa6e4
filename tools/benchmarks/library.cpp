// Times the library. With no arguments: the list of 10,000 filed games, beside reading the same
// files with no index. The commands are for library.py:
//   import FOLDER FILE   imports the file into that data folder
//   review FOLDER        reviews all of its games
//   count FOLDER         prints the number of games, of their plies and of faults in the files
//   handle FOLDER        times what the player does to one game of a large file

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <thread>

#include "app/games/library_reviewer.hpp"
#include "rules/move_generation.hpp"
#include "store/library.hpp"
#include "store/library_file.hpp"
#include "store/library_index.hpp"
#include "store/library_store.hpp"

namespace {

using namespace ferz;

constexpr std::size_t game_count = 10'000;

SavedGame random_game(std::mt19937_64& random) {
    constexpr int plies = 70;
    const Player computer{.seat = Seat::Ferz, .rating = 200 + static_cast<int>(random() % 2000)};
    GameRecord record = fresh_game(Position::start(), {Player{"Маша"}, computer}, random());
    NodeId node = GameTree::root;
    for (int ply = 0; ply < plies; ++ply) {
        const MoveList moves = legal_moves(record.tree.position(node));
        node = moves.empty() ? node : record.tree.add(node, moves[random() % moves.size()]);
    }
    record.game_end = GameEnd{EndReason::Resignation, random() % 2 == 0 ? White : Black};
    date_new_game(record, fmt::format("2026-{:02}-{:02}", random() % 12 + 1, random() % 28 + 1));
    return {std::move(record), GameMode::Play};
}

/// The best of five, in milliseconds.
template <typename Work>
double time_of(const Work& work, int rounds = 5) {
    double best = 1e9;
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::milli> taken =
            std::chrono::steady_clock::now() - start;
        best = std::min(best, taken.count());
    }
    return best;
}

int time_filed_games() {
    std::string folder = std::filesystem::temp_directory_path() / "ferz-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr ||
        !std::filesystem::create_directory(library_folder(folder))) {
        fmt::print(stderr, "Cannot make {}\n", folder);
        return 1;
    }
    std::mt19937_64 random(1);
    for (std::size_t i = 0; i < game_count; ++i) {
        const LibraryFile file = library_file_for(random_game(random));
        std::ofstream(library_folder(folder) / file.name) << file.text;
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

int review_all(const Library& library) {
    const auto listing = std::make_shared<LibraryListing>(library.list());
    listing->survey = survey(listing->games, {});
    Executor executor;
    LibraryReviewer reviewer(executor, library);
    reviewer.work_on(listing, Language());
    while (reviewer.left() > 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    const std::size_t done = reviewer.take().size();
    fmt::print("{} games reviewed on {} threads\n", done, LibraryReviewer::spare_threads());
    return done == listing->survey.to_review.size() ? 0 : 1;
}

int count_games(const Library& library) {
    const LibraryListing listing = library.list();
    std::size_t plies = 0;
    for (const GameSummary& game : listing.games) {
        const GameTree tree = library.read(game).value().tree;
        plies += tree.path_to(tree.line_end()).size();
    }
    fmt::print("{} {} {}\n", listing.games.size(), plies,
               listing.bad_games + listing.problems.size());
    return 0;
}

/// Fails if the window would wait for a hundredth of the time that it takes to read the file.
int time_large_file(const std::string& folder) {
    Executor executor;
    LibraryStore store(executor, folder);
    const auto list = [&] {
        store.refresh();
        store.wait();
    };
    const double reading = time_of(list, 1);
    const double listing = time_of(list, 2);
    const std::shared_ptr<const LibraryListing> before = store.listing();
    const std::vector<GameSummary>& games = before->games;
    const GameSummary& chosen = games.at(games.size() / 2);
    const double opening = time_of([&] { store.library().read(chosen).value(); });
    const double searching = time_of([&] { filter_games(games, {.text = "sicilian"}); });
    const double sorting = time_of([&] { filter_games(games, {}, GameOrder::Opening); });
    const double asking = time_of([&] { store.remove(chosen, [](const Stored<Deletion>&) {}); }, 1);
    const double deleting = time_of([&] { store.wait(); }, 1);
    fmt::print(
        "{} games in one file. In the background: first reading {:.0f} ms, listing {:.0f} ms, "
        "deleting {:.0f} ms\n",
        games.size(), reading, listing, deleting);
    fmt::print(
        "The window waits: opening {:.2f} ms, deleting {:.2f} ms, searching {:.1f} ms, "
        "sorting {:.1f} ms\n",
        opening, asking, searching, sorting);
    const bool is_deleted = store.listing()->games.size() + 1 == games.size();
    return is_deleted && std::max({opening, asking, searching, sorting}) < reading / 100 ? 0 : 1;
}

}  // namespace

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.empty()) {
        return time_filed_games();
    }
    if (arguments.size() == 3 && arguments[0] == "import") {
        const ImportReport report = Library(arguments[1]).import_games({arguments[2], {}});
        fmt::print("{} {} {}\n", report.added, report.already_present, report.unreadable);
        return report.failure ? 1 : 0;
    }
    if (arguments.size() == 2 && arguments[0] == "review") {
        return review_all(Library(arguments[1]));
    }
    if (arguments.size() == 2 && arguments[0] == "count") {
        return count_games(Library(arguments[1]));
    }
    if (arguments.size() == 2 && arguments[0] == "handle") {
        return time_large_file(arguments[1]);
    }
    fmt::print(stderr,
               "Usage: library_benchmark [import FOLDER FILE | review|count|handle FOLDER]\n");
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "library_benchmark: %s\n", error.what());
    return 1;
}
