// Makes the game's puzzles, and the examples from which their rating is learned.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>
#include <limits>
#include <map>
#include <set>

#include "ending_miner.hpp"
#include "miner.hpp"
#include "puzzles/difficulty.hpp"
#include "puzzles/puzzle_table.hpp"

namespace {

using namespace ferz;

constexpr const char* puzzles_usage = R"(Usage: ferz-puzzles COMMAND < TABLE
  mine QUOTA FIRST_SEED GAMES  Prints new rows, up to QUOTA for each theme and band of ratings.
                               With a QUOTA of 0 it seeks only scarce themes, by their signs.
  endings QUOTA SEED SAMPLES   Prints new rows from the exact tables, up to QUOTA for each theme of each
                               ending, out of SAMPLES positions of that ending.
  restate                      Prints the table with fresh ids, ratings and themes, the easiest first,
                               and without near twins.
  examples                     Prints each puzzle's rating and features, to train on.
)";

PuzzleStock stock_of(const std::vector<Puzzle>& known, int quota) {
    PuzzleStock stock(quota);
    for (const Puzzle& puzzle : known) {
        stock.add(puzzle);
    }
    return stock;
}

void print_row(const Puzzle& puzzle) {
    std::cout << table_row(puzzle) << std::endl;
}

void mine_games(PuzzleStock& stock, std::uint64_t first_seed, std::uint64_t games) {
    Miner miner(stock);
    for (std::uint64_t seed = first_seed; seed < first_seed + games; ++seed) {
        std::ranges::for_each(miner.mine_game(seed), print_row);
    }
}

/// Of twins, the one with the scarcest theme stays.
void drop_twins(std::vector<Puzzle>& puzzles) {
    std::map<PuzzleTheme, int> counts;
    for (const Puzzle& puzzle : puzzles) {
        for (const PuzzleTheme theme : puzzle.themes.all()) {
            ++counts[theme];
        }
    }
    std::ranges::stable_sort(puzzles, {}, [&](const Puzzle& puzzle) {
        int fewest = std::numeric_limits<int>::max();
        for (const PuzzleTheme theme : puzzle.themes.all()) {
            fewest = std::min(fewest, counts[theme]);
        }
        return fewest;
    });
    std::set<std::string> ids;
    TwinFinder kept;
    std::erase_if(puzzles, [&](const Puzzle& puzzle) {
        const PuzzleLine line = line_of(puzzle).value();
        if (kept.has_twin_of(line) || !ids.insert(puzzle.id).second) {
            return true;
        }
        kept.add(line);
        return false;
    });
}

void restate(const std::vector<Puzzle>& known) {
    std::vector<Puzzle> puzzles;
    puzzles.reserve(known.size());
    for (const Puzzle& old : known) {
        puzzles.push_back(
            PuzzleStock::describe(line_of(old).value(), old.themes.has(PuzzleTheme::Defence))
                .value_or(old));
    }
    drop_twins(puzzles);
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    std::cout << puzzle_table_header << '\n';
    for (const Puzzle& puzzle : puzzles) {
        std::cout << table_row(puzzle) << '\n';
    }
}

void print_examples(const std::vector<Puzzle>& known) {
    fmt::print("{} {}\n", puzzle_feature::count, step_feature::count);
    for (const Puzzle& puzzle : known) {
        const DifficultyFeatures features(line_of(puzzle).value());
        fmt::print("{}|{}", puzzle.rating, fmt::join(features.whole, " "));
        for (const std::vector<FeatureId>& step : features.steps) {
            fmt::print("|{}", fmt::join(step, " "));
        }
        fmt::print("\n");
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const bool mines = words.size() == 4 && (words[0] == "mine" || words[0] == "endings");
    if (!mines && (words.size() != 1 || (words[0] != "restate" && words[0] != "examples"))) {
        std::cerr << puzzles_usage;
        return 2;
    }
    const auto known = read_puzzle_table(std::cin);
    if (!known) {
        std::cerr << known.error() << '\n';
        return 1;
    }
    for (const Puzzle& puzzle : *known) {
        if (const auto line = line_of(puzzle); !line) {
            std::cerr << puzzle.id << ": " << line.error() << '\n';
            return 1;
        }
    }
    if (mines) {
        const int quota = std::stoi(words[1]);
        const std::uint64_t seed = std::stoull(words[2]);
        const std::uint64_t number = std::stoull(words[3]);
        PuzzleStock stock = stock_of(*known, quota);
        words[0] == "mine" ? mine_games(stock, seed, number)
                           : mine_endings(stock, quota, seed, number, print_row);
    } else {
        words[0] == "restate" ? restate(*known) : print_examples(*known);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "ferz-puzzles: " << error.what() << '\n' << puzzles_usage;
    return 2;
}
