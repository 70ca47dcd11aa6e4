#include "ui/app.hpp"

namespace ferz {

void add_features(App& /*app*/) {}

}  // namespace ferz
