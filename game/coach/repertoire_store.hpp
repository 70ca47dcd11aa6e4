#pragma once

#include <string>

#include "coach/repertoire.hpp"
#include "store/shared_file.hpp"

namespace ferz {

/// The repertoire in `repertoire.json`.
class RepertoireStore : public SharedFile<Repertoire> {
public:
    explicit RepertoireStore(const std::string& data_folder, Disk disk = {});
};

}  // namespace ferz
