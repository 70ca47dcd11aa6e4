#include "browser/storage_care.hpp"

#include "system/browser/page.hpp"

namespace ferz {

void StorageCare::update() {
    // Lessons and puzzles end no game.
    constexpr std::chrono::minutes time_worth_keeping{15};
    const bool is_over = app_.game.live().record().game_end.has_value();
    has_much_to_lose_ =
        has_much_to_lose_ || is_over || app_.pulse.now() >= start_ + time_worth_keeping;
    // Neither the browser's question nor our warning is to push a result out of sight.
    const bool shows_result =
        app_.celebration.frame() || (is_over && app_.navigator.shows(Tab::Play));
    if (has_much_to_lose_ && !shows_result && !std::exchange(has_asked_, true)) {
        tell_page("keepStorage");
    }
}

void StorageCare::warn() {
    const Language& language = app_.preferences.language();
    app_.notices.post(
        {.text = language.tr("Your games and progress are kept in this browser, which may clear "
                             "them when it is short of space. Back them up now and then."),
         .tone = Tone::Warning,
         .action_label = language.tr("Back up"),
         .action = [&backups = app_.games.backups] { backups.back_up(); }});
}

}  // namespace ferz
