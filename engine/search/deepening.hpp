#pragma once

#include "search/searcher.hpp"
#include "search/tree_search.hpp"

namespace ferz {

enum class ThreadRole : std::uint8_t {
    /// Decides when to stop, and gives the result.
    Leader,
    /// Searches the same tree only to fill the shared hash table ("Lazy SMP").
    Helper,
};

/// Searches one ply deeper each time, until a limit of the task is reached.
SearchResult deepen(TreeSearch& tree, SearchTask& task, ThreadRole role,
                    const SearchProgress& progress = {});

}  // namespace ferz
