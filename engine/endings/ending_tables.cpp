#include "endings/ending_tables.hpp"

#include <algorithm>
#include <new>

#include "endings/best_play.hpp"
#include "endings/solver.hpp"

namespace ferz {
namespace {

std::vector<SharedTable> fetch_near(const Position& position, auto fetch) {
    std::vector<SharedTable> tables;
    for (const TableName name : tables_near(position)) {
        if (SharedTable table = fetch(name)) {
            tables.push_back(std::move(table));
        }
    }
    return tables;
}

std::size_t bytes_in(const auto& tables) {
    std::size_t bytes = 0;
    for (const SharedTable& table : tables) {
        bytes += table->bytes().size();
    }
    return bytes;
}

}  // namespace

EndingProbe EndingTables::wait_for(const Position& position, const std::stop_token& stop) {
    std::vector<SharedTable> tables =
        fetch_near(position, [&](TableName name) { return obtain(name, stop); });
    // What the later ones were made from must not push the earlier ones out.
    const std::scoped_lock lock(mutex_);
    remember(tables);
    return EndingProbe(std::move(tables));
}

EndingProbe EndingTables::ready_for(const Position& position) {
    const std::scoped_lock lock(mutex_);
    return EndingProbe(fetch_near(position, [this](TableName name) { return recall(name); }));
}

SharedTable EndingTables::obtain(TableName name, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    maker_ended_.wait(lock, stop, [&] { return std::ranges::count(being_made_, name) == 0; });
    SharedTable table = recall(name);
    if (table || stop.stop_requested()) {
        return table;
    }
    being_made_.push_back(name);
    lock.unlock();
    try {
        table = make(name, stop);
    } catch (const std::bad_alloc&) {
        // A game must go on, and the search can do without.
        table = nullptr;
    }
    lock.lock();
    std::erase(being_made_, name);
    if (table) {
        remember({table});
    }
    maker_ended_.notify_all();
    return table;
}

SharedTable EndingTables::make(TableName name, const std::stop_token& stop) {
    // The few games that near the fifty moves do not earn their tables a place on the disk.
    const bool is_cached = cache_ && name.goal == TableGoal::Mate;
    if (SharedTable table = is_cached ? cache_->load(name.material) : nullptr) {
        return table;
    }
    std::vector<EndingMaterial> needed = name.material.successors();
    if (name.goal == TableGoal::Progress) {
        needed.push_back(name.material);
    }
    std::vector<SharedTable> known(smallest_tables().begin(), smallest_tables().end());
    for (const EndingMaterial material : needed) {
        if (material.men() == most_solved_men && !known.emplace_back(obtain({material}, stop))) {
            return nullptr;
        }
    }
    SharedTable table = solve_ending(name.material, name.goal, std::move(known), stop);
    if (table && is_cached) {
        // Play can have it while it is being written.
        std::unique_lock lock(mutex_);
        remember({table});
        lock.unlock();
        cache_->save(*table);
    }
    return table;
}

SharedTable EndingTables::recall(TableName name) {
    const auto found = std::ranges::find_if(remembered_, [name](const SharedTable& table) {
        return name == TableName{table->material(), table->goal()};
    });
    if (found == remembered_.end()) {
        return nullptr;
    }
    remembered_.splice(remembered_.begin(), remembered_, found);
    return remembered_.front();
}

void EndingTables::remember(const std::vector<SharedTable>& tables) {
    for (const SharedTable& table : tables) {
        remembered_.remove(table);
        remembered_.push_front(table);
    }
    // A review goes back and forth in its game, so what one position needed is soon needed again.
    memory_ = std::max(memory_, bytes_in(tables));
    std::size_t bytes = bytes_in(remembered_);
    for (auto table = remembered_.end(); bytes > memory_ && table != remembered_.begin();) {
        // Forgetting one that is in use would free nothing, and it would be made a second time.
        if ((--table)->use_count() == 1) {
            bytes -= (*table)->bytes().size();
            table = remembered_.erase(table);
        }
    }
}

EndingTables& ending_tables() {
    static EndingTables tables;
    return tables;
}

std::optional<ExactResult> exact_result(const Position& position, const std::stop_token& stop) {
    if (count(position.occupied()) > most_solved_men) {
        return EndingProbe().result(position);
    }
    const EndingProbe probe = ending_tables().wait_for(position, stop);
    if (position.castling_rooks() == 0) {
        return probe.result(position);
    }
    const std::vector<ExactMove> moves = exact_moves(probe, position);
    return moves.empty() ? std::nullopt : std::optional(moves.front().result);
}

}  // namespace ferz
