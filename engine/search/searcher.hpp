#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

#include "rules/outcome.hpp"
#include "search/limits.hpp"

namespace ferz {

class Executor;
struct Evaluation;

inline constexpr int most_search_threads = 256;

/// The best play found after one first move.
struct SearchLine {
    /// For the side to move at the start of the line.
    Score score = 0;
    std::vector<Move> moves;
};

struct SearchResult {
    /// Best first. Empty only where there is no legal move.
    std::vector<SearchLine> lines;
    int depth = 0;
    int selective_depth = 0;
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{0};
    int hash_permille = 0;

    Move best_move() const { return lines.empty() ? Move{} : lines.front().moves.front(); }
};

/// Called on the searching thread after each finished depth.
using SearchProgress = std::function<void(const SearchResult&)>;

/// The minimax search, with its hash table and what it has learned about move order.
/// One thread at a time may call it. With one search thread and no time limit it is repeatable.
class Searcher {
public:
    explicit Searcher(std::size_t hash_megabytes = 16);
    Searcher(std::size_t hash_megabytes, const Evaluation& evaluation);
    ~Searcher();
    Searcher(Searcher&& other) noexcept;
    Searcher& operator=(Searcher&& other) noexcept;

    /// False, with nothing changed, if the machine cannot give that much.
    [[nodiscard]] bool set_hash_size(std::size_t megabytes);
    /// False, with nothing changed, if the machine cannot give that many.
    [[nodiscard]] bool set_threads(int threads, Executor& executor);
    /// A search with no limit on its time waits for the tables of the endings that are near, so
    /// that its result is the same whatever is cached. After this call it takes those that are
    /// ready.
    void never_wait_for_tables();
    /// Forgets all earlier searches.
    void clear();

    /// Blocks until a limit is reached or `stop` is requested.
    SearchResult search(const Position& position, KeyHistory earlier, const SearchLimits& limits,
                        const std::stop_token& stop = {}, const SearchProgress& progress = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ferz
