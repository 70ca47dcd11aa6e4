#include "ui/store_text.hpp"

namespace ferz {

void warn_of(App& app, const std::vector<StoreProblem>& problems) {
    if (!problems.empty()) {
        app.notify({describe(app.language(), problems), Tone::Warning});
    }
}

}  // namespace ferz
