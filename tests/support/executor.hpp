#pragma once

#include "system/executor.hpp"

namespace ferz::test {

/// For tests whose background work touches nothing that the test tears down.
inline Executor& executor() {
    static Executor shared;
    return shared;
}

}  // namespace ferz::test
