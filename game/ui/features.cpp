#include "ui/app.hpp"
#include "ui/coach/coach.hpp"
#include "ui/learn/learn_page.hpp"
#include "ui/level/engines_page.hpp"
#include "ui/level/level_controls.hpp"
#include "ui/library/library.hpp"

namespace ferz {

void add_features(App& app) {
    auto& learn = app.add<LearnPage>();
    app.set_tab_page(Tab::Learn, learn);
    app.add<Coach>(learn);
    app.add<LevelControls>(app.add<RatingPage>());
    app.add<EnginesPage>();
    // Last, because it resumes the saved game, which the others must hear of.
    add_library(app);
}

}  // namespace ferz
