#pragma once

#include <functional>

#include "endings/probe.hpp"
#include "search/searcher.hpp"

// How the search uses the tables of endings.
namespace ferz {

/// The score of a solved position inside the tree. Only a short mate counts as one. A longer one is
/// a `known_win`, or the search would give pieces away to reach a table.
Score score_in_tree(const ExactResult& result, int ply);

using SearchOfTree =
    std::function<SearchResult(const SearchLimits&, const EndingProbe&, const SearchProgress&)>;

/// With four men at most, the lines come from a table. Otherwise `search` finds them, and if Syzygy
/// files know the position, they hold it to the true result.
SearchResult search_with_tables(const Position& root, KeyHistory earlier,
                                const SearchLimits& limits, const std::stop_token& stop,
                                const SearchProgress& progress, const SearchOfTree& search);

}  // namespace ferz
