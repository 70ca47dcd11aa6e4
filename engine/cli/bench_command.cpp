#include "cli/bench_command.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/fen.hpp"
#include "search/searcher.hpp"

namespace ferz {
namespace {

constexpr std::array<std::string_view, 12> bench_positions{
    start_fen,
    "r1bqk2r/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 b kq - 1 6",
    "r2qk2r/1p1nbppp/p2pbn2/4p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R b kq - 0 11",
    "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 8 11",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 1 11",
    "2r2rk1/pb1qbppp/1pn1p3/3n4/3P3P/P1NB1N2/1P1BQPP1/3RR1K1 w - - 1 17",
    "3r2k1/1q3pp1/p3p2p/1p2N3/2nP1Q2/7P/PP3PP1/4R1K1 w - - 2 27",
    "2r3k1/5ppp/p3pn2/1p6/3P4/1B3P2/PP3KPP/3R4 b - - 0 26",
    "8/5pk1/6p1/P6p/r6P/5KP1/5P2/R7 w - - 3 42",
    "8/2k2p2/1p2p1p1/p1n1P2p/P1B2P1P/1P2K1P1/8/8 w - - 4 38",
    "8/1p3k2/p1p2p2/P1P2Pp1/1P4P1/4K3/8/8 w - - 0 45",
    "6k1/5p2/4q1p1/7p/3Q3P/1P4P1/5PK1/8 b - - 6 48",
};

}  // namespace

BenchResult bench(int depth, const Evaluation& evaluation) {
    Searcher searcher(16, evaluation);
    BenchResult result;
    for (const std::string_view fen : bench_positions) {
        searcher.clear();
        const auto start = std::chrono::steady_clock::now();
        result.nodes += searcher.search(parse_fen(fen).value(), {}, {.depth = depth}).nodes;
        result.time += std::chrono::steady_clock::now() - start;
    }
    return result;
}

int run_bench(int depth, std::string_view kernels_name) {
    const std::vector<Kernels> available = available_kernels();
    const auto kernels = kernels_name.empty()
                             ? available.begin()
                             : std::ranges::find(available, kernels_name, &Kernels::name);
    if (kernels == available.end()) {
        fmt::print(stderr, "ferz-engine: --kernels: this processor has no \"{}\"; it has",
                   kernels_name);
        for (const Kernels& other : available) {
            fmt::print(stderr, " {}", other.name);
        }
        fmt::print(stderr, "\n");
        return 2;
    }
    const BenchResult result = bench(depth, {.kernels = *kernels});
    fmt::print("Kernels: {}\nNodes: {}\nNodes per second: {:.0f}\n", kernels->name, result.nodes,
               static_cast<double>(result.nodes) / result.time.count());
    return 0;
}

}  // namespace ferz
