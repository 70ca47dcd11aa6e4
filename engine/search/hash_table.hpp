#pragma once

#include <array>
#include <atomic>
#include <cstdlib>
#include <memory>
#include <optional>

#include "rules/move.hpp"
#include "search/score.hpp"
#include "system/memory.hpp"

namespace ferz {

/// How a stored score relates to the true one.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

struct HashEntry {
    /// May belong to another position with a similar key, so check that it is legal.
    Move move{};
    Score score = no_score;
    Score static_eval = no_score;
    int depth = -1;
    Bound bound = Bound::None;
    bool was_principal = false;

    /// Whether the true score is known to be on the same side of `threshold` as the stored one.
    bool decides(Score threshold) const {
        return bound == Bound::Exact || bound == (score >= threshold ? Bound::Lower : Bound::Upper);
    }
};

/// What earlier searches found, shared by all threads without locks.
class HashTable {
public:
    explicit HashTable(std::size_t megabytes) { resize(megabytes); }

    /// Throws std::bad_alloc, with nothing changed, if the memory cannot be had.
    void resize(std::size_t megabytes);
    void clear();
    /// Makes the entries so far the first to be replaced.
    void age();

    /// `ply` turns distances to mate from the root into ones from the position, and back.
    std::optional<HashEntry> probe(Key key, int ply) const;
    void store(Key key, int ply, HashEntry entry);
    void prefetch(Key key) const { __builtin_prefetch(&cluster_for(key)); }

    /// How much of the table the current search has filled.
    int permille_full() const;

private:
    static constexpr int cluster_size = 3;

    /// Each check is part of a key mixed with its entry, so a half-written pair matches nothing.
    struct alignas(32) Cluster {
        std::array<std::atomic<std::uint64_t>, cluster_size> entries;
        std::array<std::atomic<std::uint16_t>, cluster_size> checks;
    };
    struct Release {
        void operator()(Cluster* memory) const { release_megabytes(memory); }
    };

    Cluster& cluster_for(Key key) const {
        return clusters_.get()[((key >> 32) * cluster_count_) >> 32];
    }

    std::size_t cluster_count_ = 0;
    std::unique_ptr<Cluster, Release> clusters_;
    std::uint8_t generation_ = 0;
};

}  // namespace ferz
