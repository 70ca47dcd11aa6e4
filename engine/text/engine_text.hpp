#pragma once

#include "external/engine_failure.hpp"
#include "text/language.hpp"

namespace ferz {

/// A sentence that names the engine and what it did.
std::string describe(const EngineFailure& failure, const Language& language);

}  // namespace ferz
