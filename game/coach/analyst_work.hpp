#pragma once

#include <memory>
#include <utility>

#include "analysis/analyst.hpp"
#include "system/job.hpp"

namespace ferz {

/// Play must not wait for the tables of endings, nor for work that does.
enum class AnalystPace { Thorough, InPlay };

/// Makes work for a Job of `work(analyst, watch)`. A `guest` is asked in place of our own search.
template <typename Work>
auto with_analyst(Work work, std::shared_ptr<GuestEngine> guest = nullptr,
                  AnalystPace pace = AnalystPace::Thorough) {
    return [task = std::move(work), engine = std::move(guest), pace](const auto& watch) mutable {
        // A fresh hash table makes the result repeatable, and costs nothing while idle.
        Searcher searcher(analysis_hash_megabytes);
        if (pace == AnalystPace::InPlay) {
            searcher.never_wait_for_tables();
        }
        Analyst analyst(searcher, watch.stop, std::move(engine));
        return task(analyst, watch);
    };
}

}  // namespace ferz
