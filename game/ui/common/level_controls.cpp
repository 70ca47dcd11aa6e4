#include "ui/common/level_controls.hpp"

#include "opponent/levels.hpp"
#include "text/level_text.hpp"

namespace ferz {

LevelChange draw_level(Widgets& ui, int rating, bool matches, const std::string& guest) {
    constexpr int step = 50;
    const Language& language = ui.language();
    LevelChange change;
    const std::string value =
        rating < full_strength_rating ? std::to_string(rating) : language.tr("Highest");
    if (ui.slider(language.tr("Level"), value, rating,
                  {lowest_rating, full_strength_rating, step})) {
        change.rating = rating;
    }
    ui.text(guest.empty() ? level_name(language, rating) : guest, Tone::Accent, Font::Bold);
    ui.caption(guest.empty()
                   ? level_description(language, rating)
                   : language.tr("The engine that you chose. These games are not rated."));
    if (ui.toggle(language.tr("Match my level"), matches)) {
        change.matches = matches;
    }
    if (matches) {
        ui.caption(language.tr("The level follows your results, so that games stay even."));
    }
    return change;
}

}  // namespace ferz
