#pragma once

#include <condition_variable>
#include <list>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

#include "endings/nearby.hpp"
#include "endings/probe.hpp"
#include "endings/table_cache.hpp"

namespace ferz {

/// Makes the tables of four men as they are needed, and remembers those that were used last.
/// Any thread may call it.
class EndingTables {
public:
    /// Enough for pawn against pawn and all that it can turn into.
    static constexpr std::size_t usual_memory = std::size_t{36} << 20;

    explicit EndingTables(std::size_t memory = usual_memory) : memory_(memory) {}

    /// Keeps the tables in this folder from one run to the next. Without it, nothing is written.
    /// Call it before anything else.
    void keep_in(Storage& storage, const Path& folder) { cache_ = {&storage, folder / "endings"}; }

    /// A probe with all the tables near this position, whatever was made or cached before. Making
    /// them may take a few seconds. If that is stopped, the probe knows less.
    EndingProbe wait_for(const Position& position, const std::stop_token& stop = {});

    /// A probe with those of them that are there now, for play, which never waits.
    EndingProbe ready_for(const Position& position);

private:
    /// Null if it is stopped.
    SharedTable obtain(TableName name, const std::stop_token& stop);
    SharedTable make(TableName name, const std::stop_token& stop);
    /// These two are called with the mutex held.
    SharedTable recall(TableName name);
    void remember(const std::vector<SharedTable>& tables);

    std::size_t memory_;
    std::optional<TableCache> cache_;
    std::mutex mutex_;
    std::condition_variable_any maker_ended_;
    /// The latest to be used first.
    std::list<SharedTable> remembered_;
    std::vector<TableName> being_made_;
};

/// The tables are the same for everyone and take a while to make, so all searches share these.
EndingTables& ending_tables();

/// How the position ends, if it has four men at most or a Syzygy file knows. Waits for its table.
std::optional<ExactResult> exact_result(const Position& position, const std::stop_token& stop = {});

}  // namespace ferz
