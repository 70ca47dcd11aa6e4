#pragma once

#include <vector>

#include "store/store_text.hpp"
#include "ui/app.hpp"

namespace ferz {

void warn_of(App& app, const std::vector<StoreProblem>& problems);

}  // namespace ferz
