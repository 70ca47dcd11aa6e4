// Names people's games by our book and by Lichess's table, and counts how often the family agrees.

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <functional>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/opening_book.hpp"
#include "notation/san.hpp"
#include "notation/uci_move.hpp"

namespace {

using namespace ferz;

using FamiliesByPosition = std::unordered_map<Key, std::string>;
using GamesByLabel = std::map<std::string, int>;

/// Passes the cells of each row but the heading.
void read_table(const std::string& path,
                const std::function<void(const std::vector<std::string>&)>& take) {
    std::ifstream file(path);
    std::string row;
    if (!std::getline(file, row)) {
        throw std::runtime_error("cannot read " + path);
    }
    while (std::getline(file, row)) {
        std::vector<std::string> cells;
        std::istringstream stream(row);
        for (std::string cell; std::getline(stream, cell, '\t');) {
            cells.push_back(cell);
        }
        take(cells);
    }
}

void read_peer_names(const std::string& path, FamiliesByPosition& families) {
    read_table(path, [&](const std::vector<std::string>& cells) {
        Position position;
        std::istringstream words(cells.at(2));
        for (std::string word; words >> word;) {
            if (!word.ends_with('.')) {
                position.play(read_san(position, word).value());
            }
        }
        families[position.key()] = opening_family(cells.at(1));
    });
}

GameTree game_of(const std::string& uci_moves) {
    GameTree game;
    NodeId node = GameTree::root;
    std::istringstream words(uci_moves);
    for (std::string word; words >> word;) {
        const auto move = parse_uci_move(game.position(node), word);
        if (!move) {
            throw std::runtime_error(fmt::format("{} is not legal in {}", word, uci_moves));
        }
        node = game.add(node, *move);
    }
    return game;
}

std::string peer_family(const GameTree& game, const FamiliesByPosition& families) {
    for (NodeId node = game.line_end(); node != GameTree::root; node = game.parent(node)) {
        if (const auto found = families.find(game.position(node).key()); found != families.end()) {
            return found->second;
        }
    }
    return {};
}

std::vector<std::pair<int, std::string>> commonest(const GamesByLabel& counts, std::size_t most) {
    std::vector<std::pair<int, std::string>> sorted;
    sorted.reserve(counts.size());
    for (const auto& [label, games] : counts) {
        sorted.emplace_back(games, label);
    }
    std::ranges::sort(sorted, std::greater<>());
    sorted.resize(std::min(most, sorted.size()));
    return sorted;
}

double milliseconds_of(std::clock_t ticks) {
    return 1000.0 * static_cast<double>(ticks) / CLOCKS_PER_SEC;
}

void compare(const std::string& games_path, const FamiliesByPosition& peer) {
    int games = 0;
    int agreed = 0;
    std::clock_t naming = 0;
    GamesByLabel families;
    GamesByLabel differences;
    read_table(games_path, [&](const std::vector<std::string>& cells) {
        const GameTree game = game_of(cells.at(5));
        const std::clock_t start = std::clock();
        const Opening opening = opening_at(game, game.line_end()).value_or(Opening{});
        naming += std::clock() - start;
        const std::string ours(opening_family(opening.name));
        const std::string theirs = peer_family(game, peer);
        ++games;
        ++families[ours];
        ++(ours == theirs ? agreed : differences[fmt::format("{}, not {}", ours, theirs)]);
    });
    for (const auto& [count, difference] : commonest(differences, 20)) {
        fmt::print("{:6} {}\n", count, difference);
    }
    for (const auto& [count, family] : commonest(families, 40)) {
        if (!opening_ideas(family)) {
            fmt::print("{} is common ({} games) and has no ideas\n", family, count);
        }
    }
    fmt::print("The family agrees in {} of {} games ({:.1f}%), named in {:.0f} ms\n", agreed, games,
               100.0 * agreed / games, milliseconds_of(naming));
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc < 3) {
        fmt::print(stderr, "Usage: compare_openings GAMES.tsv chess-openings/?.tsv\n");
        return 2;
    }
    const std::clock_t start = std::clock();
    const std::size_t named = built_in_book().named_positions();
    fmt::print("{} named lines, read in {:.1f} ms\n", named, milliseconds_of(std::clock() - start));
    FamiliesByPosition peer;
    for (int index = 2; index < argc; ++index) {
        read_peer_names(argv[index], peer);
    }
    compare(argv[1], peer);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
