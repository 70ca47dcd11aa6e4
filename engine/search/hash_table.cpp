#include "search/hash_table.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <new>

#include "system/memory.hpp"

namespace ferz {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;
constexpr int generations = 32;

struct PackedEntry {
    std::uint16_t move;
    std::int16_t score;
    std::int16_t static_eval;
    /// The depth plus 2, so that 0 is an empty slot.
    std::uint8_t height;
    std::uint8_t bound : 2;
    std::uint8_t was_principal : 1;
    std::uint8_t generation : 5;
};

constexpr int height_of_depth_zero = 2;

std::uint16_t check_for(Key key, std::uint64_t entry) {
    return static_cast<std::uint16_t>(key ^ entry ^ (entry >> 16) ^ (entry >> 32) ^ (entry >> 48));
}

Score shift_mate(Score score, int plies) {
    if (score == no_score || !is_mate(score)) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

}  // namespace

void HashTable::resize(std::size_t megabytes) {
    void* memory = allocate_megabytes(megabytes);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    // The old table is freed before the new one is touched, so the two never add up.
    clusters_.reset(static_cast<Cluster*>(memory));
    cluster_count_ = megabytes * megabyte / sizeof(Cluster);
    clear();
}

void HashTable::clear() {
    std::uninitialized_value_construct_n(clusters_.get(), cluster_count_);
    generation_ = 0;
}

void HashTable::age() {
    generation_ = (generation_ + 1) % generations;
}

std::optional<HashEntry> HashTable::probe(Key key, int ply) const {
    const Cluster& cluster = cluster_for(key);
    for (int slot = 0; slot < cluster_size; ++slot) {
        const std::uint64_t bits = cluster.entries[slot].load(relaxed);
        if (cluster.checks[slot].load(relaxed) == check_for(key, bits) && bits != 0) {
            const auto packed = std::bit_cast<PackedEntry>(bits);
            return HashEntry{Move::from_bits(packed.move),
                             shift_mate(packed.score, -ply),
                             packed.static_eval,
                             packed.height - height_of_depth_zero,
                             static_cast<Bound>(packed.bound),
                             packed.was_principal != 0};
        }
    }
    return std::nullopt;
}

void HashTable::store(Key key, int ply, HashEntry entry) {
    Cluster& cluster = cluster_for(key);
    const int height = entry.depth + height_of_depth_zero;
    int victim = 0;
    int lowest_worth = std::numeric_limits<int>::max();
    for (int slot = 0; slot < cluster_size; ++slot) {
        const std::uint64_t bits = cluster.entries[slot].load(relaxed);
        const auto old = std::bit_cast<PackedEntry>(bits);
        const int age = (generation_ + generations - old.generation) % generations;
        if (cluster.checks[slot].load(relaxed) == check_for(key, bits)) {
            const bool much_shallower = height + (entry.was_principal ? 6 : 4) <= old.height;
            if (much_shallower && age == 0 && entry.bound != Bound::Exact) {
                return;
            }
            entry.move = entry.move ? entry.move : Move::from_bits(old.move);
            victim = slot;
            break;
        }
        if (const int worth = old.height - 4 * age; worth < lowest_worth) {
            lowest_worth = worth;
            victim = slot;
        }
    }
    const auto bits = std::bit_cast<std::uint64_t>(
        PackedEntry{entry.move.bits(), static_cast<std::int16_t>(shift_mate(entry.score, ply)),
                    static_cast<std::int16_t>(entry.static_eval), static_cast<std::uint8_t>(height),
                    static_cast<std::uint8_t>(entry.bound), entry.was_principal, generation_});
    cluster.entries[victim].store(bits, relaxed);
    cluster.checks[victim].store(check_for(key, bits), relaxed);
}

int HashTable::permille_full() const {
    constexpr int sampled_clusters = 100;
    int used = 0;
    for (int index = 0; index < sampled_clusters; ++index) {
        for (const auto& entry : clusters_.get()[index].entries) {
            const auto packed = std::bit_cast<PackedEntry>(entry.load(relaxed));
            used += packed.height != 0 && packed.generation == generation_ ? 1 : 0;
        }
    }
    return used * 1000 / (sampled_clusters * cluster_size);
}

}  // namespace ferz
