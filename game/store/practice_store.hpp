#pragma once

#include "coach/practice_book.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// The practice book in `practice.json`.
class PracticeStore : public SharedFile<PracticeBook> {
public:
    explicit PracticeStore(const Path& data_folder, Storage& storage = local_disk());

    const PracticeBook& book() const { return value(); }
};

}  // namespace ferz
