#include "ui/app.hpp"
#include "ui/library/library.hpp"

namespace ferz {

void add_features(App& app) {
    // Last, because it resumes the saved game, which the others must hear of.
    add_library(app);
}

}  // namespace ferz
