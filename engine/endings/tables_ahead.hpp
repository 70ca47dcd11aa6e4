#pragma once

#include <vector>

#include "endings/ending_tables.hpp"
#include "system/job.hpp"

namespace ferz {

/// Makes the tables that a game is nearing in the background, so that play need not wait for them.
/// Its priority is not low, for on a busy machine the search would then keep its own table from it.
class TablesAhead {
public:
    /// `tables` must outlive the executor.
    explicit TablesAhead(Executor& executor, EndingTables& tables = ending_tables())
        : tables_(tables), job_(executor) {}

    /// Costs next to nothing while the same tables are near.
    void follow(const Position& position) {
        std::vector<TableName> near_now = tables_near(position);
        // Starting again would throw away a half-made table that is still the most needed.
        const bool is_on_course = is_working() && !near_now.empty() && !wanted_.empty() &&
                                  near_now.front() == wanted_.front();
        if (near_now == wanted_ || is_on_course) {
            return;
        }
        wanted_ = std::move(near_now);
        job_.start([&tables = tables_, position](const Watch& watch) {
            tables.wait_for(position, watch.stop);
        });
    }

    bool is_working() const { return job_.is_pending() && !job_.is_done(); }

private:
    EndingTables& tables_;
    std::vector<TableName> wanted_;
    Job<> job_;
};

}  // namespace ferz
