#pragma once

#include <string>

namespace ferz {

/// Something about a stored file that the player should be told.
struct StoreProblem {
    enum class Kind {
        CannotRead,    ///< The file is there but could not be read. It is left alone.
        CannotWrite,   ///< A full disk, a read-only folder. What was stored before is intact.
        SetAside,      ///< The file was damaged, and now lies at `moved_to`.
        NewerVersion,  ///< A later release wrote the file. It is left alone.
    };

    Kind kind = Kind::CannotWrite;
    std::string path;
    int error_number = 0;  ///< errno, for CannotRead and CannotWrite.
    std::string moved_to{};

    bool operator==(const StoreProblem&) const = default;
};

}  // namespace ferz
