#pragma once

#include <functional>
#include <optional>

#include "endings/probe.hpp"
#include "search/searcher.hpp"

// How the search uses the tables of endings.
namespace ferz {

/// The score of a solved position inside the tree. Only a short mate counts as one. A longer one is
/// a `known_win`, or the search would give pieces away to reach a table.
Score score_in_tree(const ExactResult& result, int ply);

using SearchOfTree =
    std::function<SearchResult(const SearchLimits&, const EndingProbe&, const SearchProgress&)>;

/// Empty unless the position has four men at most, and the probe knows all its moves.
std::optional<SearchResult> lines_from_table(const EndingProbe& probe, const Position& root,
                                             KeyHistory earlier, const SearchLimits& limits);

/// Those lines, or else what `search` finds. If Syzygy files know the position, they hold it to the
/// true result.
SearchResult search_with_tables(const EndingProbe& probe, const Position& root, KeyHistory earlier,
                                SearchLimits limits, const SearchProgress& progress,
                                const SearchOfTree& search);

}  // namespace ferz
