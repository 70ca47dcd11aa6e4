#pragma once

#include "endings/table.hpp"
#include "system/storage.hpp"

namespace ferz {

/// A folder of packed tables of mates. Nothing depends on it: a table that cannot be read is made
/// again, and one that cannot be written is made again next time.
struct TableCache {
    Storage* storage;
    Path folder;

    /// Null if it is missing or damaged.
    SharedTable load(EndingMaterial material) const;
    void save(const EndingTable& table) const;
};

}  // namespace ferz
