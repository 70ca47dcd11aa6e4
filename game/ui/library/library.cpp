#include "ui/library/library.hpp"

#include "ui/editor/editor_page.hpp"
#include "ui/library/games_page.hpp"

namespace ferz {

void add_library(App& app) {
    auto& keeper = app.add<GameKeeper>();
    auto& dialog = app.add<FileDialog>();
    auto& exchange =
        app.add<Exchange>(keeper, dialog, app.add<ImportPage>(keeper), app.add<EditorPage>());
    app.set_tab_page(Tab::Games, app.add<GamesPage>(keeper, dialog, exchange));
    keeper.resume();
}

}  // namespace ferz
