#include "search/searcher.hpp"

#include <new>
#include <system_error>

#include "endings/ending_tables.hpp"
#include "search/deepening.hpp"
#include "search/with_tables.hpp"
#include "system/job.hpp"

namespace ferz {

struct Searcher::State {
    HashTable table;
    Evaluation evaluation;
    /// One for each thread; the first leads.
    std::vector<TreeSearch> trees;
    /// For the trees after the first.
    Executor* executor = nullptr;
    bool may_wait_for_tables = true;

    SearchResult run(SearchTask& task, const SearchProgress& progress);
};

SearchResult Searcher::State::run(SearchTask& task, const SearchProgress& progress) {
    table.age();
    std::vector<Job<>> helpers;
    try {
        for (TreeSearch& tree : std::span(trees).subspan(1)) {
            helpers.emplace_back(*executor).start(
                [&tree, &task](const Watch& /*watch*/) { deepen(tree, task, ThreadRole::Helper); });
        }
    } catch (const std::system_error&) {
        // The system has run out of threads since set_threads; those that started will do.
    }
    SearchResult result = deepen(trees.front(), task, ThreadRole::Leader, progress);
    task.finished = true;
    std::ranges::for_each(helpers, &Job<>::stop_and_wait);
    result.nodes = task.nodes;
    return result;
}

Searcher::Searcher(std::size_t hash_megabytes) : Searcher(hash_megabytes, Evaluation{}) {}

Searcher::Searcher(std::size_t hash_megabytes, const Evaluation& evaluation)
    : state_(std::make_unique<State>(State{HashTable(hash_megabytes), evaluation})) {
    state_->trees.emplace_back(evaluation);
}

Searcher::~Searcher() = default;
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;

bool Searcher::set_hash_size(std::size_t megabytes) {
    try {
        state_->table.resize(megabytes);
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

bool Searcher::set_threads(int threads, Executor& executor) {
    if (threads < 1 || threads > most_search_threads) {
        return false;
    }
    try {
        std::vector<TreeSearch> trees;
        // Each lasts until all have started, which shows that they can exist at once.
        std::promise<void> trial;
        const std::shared_future<void> trial_end = trial.get_future();
        for (int index = 0; index < threads; ++index) {
            trees.emplace_back(state_->evaluation);
            executor.run([trial_end] { trial_end.wait(); });
        }
        state_->trees = std::move(trees);
        state_->executor = &executor;
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    } catch (const std::system_error&) {
        return false;
    }
}

void Searcher::never_wait_for_tables() {
    state_->may_wait_for_tables = false;
}

void Searcher::clear() {
    state_->table.clear();
    for (TreeSearch& tree : state_->trees) {
        tree.forget();
    }
}

SearchResult Searcher::search(const Position& position, KeyHistory earlier,
                              const SearchLimits& limits, const std::stop_token& stop,
                              const SearchProgress& progress) {
    const auto search_tree = [&](const SearchLimits& narrowed, const EndingProbe& endings,
                                 const SearchProgress& report) {
        SearchTask task{position, earlier, narrowed, stop, state_->table, endings};
        return state_->run(task, report);
    };
    const bool waits = state_->may_wait_for_tables && !limits.clock && !limits.move_time;
    const EndingProbe probe =
        waits ? ending_tables().wait_for(position, stop) : ending_tables().ready_for(position);
    const SearchResult result =
        search_with_tables(probe, position, earlier, limits, progress, search_tree);
    if (waits || probe.result(position)) {
        return result;
    }
    // The position's own table may have been finished in the meantime.
    return lines_from_table(ending_tables().ready_for(position), position, earlier, limits)
        .value_or(result);
}

}  // namespace ferz
