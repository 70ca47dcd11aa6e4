#pragma once

#include <string>

#include "coach/repertoire.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// The repertoire in `repertoire.json`.
class RepertoireStore : public SharedFile<Repertoire> {
public:
    explicit RepertoireStore(const Path& data_folder, Storage& storage = local_disk(),
                             Executor* reader = nullptr);
};

}  // namespace ferz
