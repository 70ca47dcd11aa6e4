#pragma once

#include <tl/expected.hpp>

#include "system/paths.hpp"

namespace ferz {

/// Something about a stored file that the player should be told.
struct StoreProblem {
    enum class Kind {
        CannotRead,    ///< The file is there but could not be read. It is left alone.
        CannotWrite,   ///< A full disk, a read-only folder. What was stored before is intact.
        SetAside,      ///< The file was damaged, and now lies at `moved_to`.
        NewerVersion,  ///< A later release wrote the file. It is left alone.
        BadLine,       ///< `line` makes no sense and was passed over. The rest was read.
        Misspelt,      ///< An editor left `line` so that nothing can be read. It is left alone.
        Protected,     ///< The player's own file is marked read-only, and was not replaced.
        Changed,       ///< It no longer holds what the player chose, so nothing was done.
        NoBackup,      ///< It is no backup of Ferz, or a damaged one. Nothing was restored.
    };

    Kind kind = Kind::CannotWrite;
    Path path;
    int error_number = 0;  ///< errno, for CannotRead and CannotWrite.
    Path moved_to{};
    long line = 0;

    bool operator==(const StoreProblem&) const = default;
};

template <typename T = void>
using Stored = tl::expected<T, StoreProblem>;

}  // namespace ferz
