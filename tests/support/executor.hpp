#pragma once

#include "system/executor.hpp"

namespace ferz::test {

/// For tests whose background work touches nothing that the test tears down.
Executor& executor();

}  // namespace ferz::test
