// Times the coach in processor seconds. Reads a game from each line of input, as UCI moves.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <numeric>
#include <sstream>

#include "analysis/game_review.hpp"
#include "analysis/outlook.hpp"
#include "notation/uci_move.hpp"

namespace {

using namespace ferz;

struct CoachTimes {
    double reviews = 0;
    std::size_t plies = 0;
    std::vector<double> first_moments;
    std::vector<double> hints;
    std::vector<double> plans;
};

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

GameTree game_in(const std::string& line) {
    GameTree tree;
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        const NodeId end = tree.line_end();
        tree.add(end, parse_uci_move(tree.position(end), word).value());
    }
    return tree;
}

void time_review(Analyst& analyst, const GameTree& tree, CoachTimes& times) {
    const double start = processor_seconds();
    bool has_moment = false;
    ReviewOptions options;
    options.on_fault = [&](std::size_t /*index*/, const Judgement& fault) {
        if (!has_moment && fault.verdict >= Verdict::Mistake) {
            has_moment = true;
            times.first_moments.push_back(processor_seconds() - start);
        }
    };
    times.plies += review_game(analyst, tree, options).value().moves.size();
    times.reviews += processor_seconds() - start;
}

void time_advice(Analyst& analyst, const GameTree& tree, CoachTimes& times) {
    constexpr std::size_t plies_between = 11;
    const std::vector<NodeId> nodes = tree.path_to(tree.line_end());
    for (std::size_t ply = plies_between; ply + 1 < nodes.size(); ply += plies_between) {
        const Decision decision(tree, nodes[ply]);
        const double start = processor_seconds();
        find_hint(analyst, decision);
        const double hinted = processor_seconds();
        find_outlook(analyst, decision);
        times.hints.push_back(hinted - start);
        times.plans.push_back(processor_seconds() - hinted);
    }
}

void print_shares(const char* name, std::vector<double> seconds, double review) {
    if (seconds.empty()) {
        return;
    }
    std::ranges::sort(seconds);
    const double mean =
        std::accumulate(seconds.begin(), seconds.end(), 0.0) / static_cast<double>(seconds.size());
    fmt::print("{}, {} times: mean {:.3f} of a 40-move review, median {:.3f}, slowest {:.3f}\n",
               name, seconds.size(), mean / review, seconds[seconds.size() / 2] / review,
               seconds.back() / review);
}

}  // namespace

int main() {
    Searcher searcher(analysis_hash_megabytes);
    Analyst analyst(searcher, {});
    CoachTimes times;
    for (std::string line; std::getline(std::cin, line);) {
        const GameTree tree = game_in(line);
        time_review(analyst, tree, times);
        time_advice(analyst, tree, times);
    }
    constexpr double review_plies = 80;
    const double review = review_plies * times.reviews / static_cast<double>(times.plies);
    print_shares("the first key moment", times.first_moments, review);
    print_shares("a hint", times.hints, review);
    print_shares("a plan", times.plans, review);
}
