#include "ui/common/level_controls.hpp"

#include "opponent/levels.hpp"
#include "text/character_text.hpp"
#include "text/level_text.hpp"
#include "ui/common/character_views.hpp"

namespace ferz {
namespace {

void draw_level_words(Widgets& ui, const LevelShown& level) {
    const Language& language = ui.language();
    if (level.character) {
        Character shown = *level.character;
        shown.rating = level.rating;
        draw_character(ui, shown, Trophy::None, character_style(language, shown));
        if (level.rating == level.character->rating) {
            ui.caption(character_weakness(language, shown));
        } else {
            ui.caption(language.format(
                level.rating < level.character->rating
                    ? mark_tr("Plays easier than its usual {}, so a win earns no star.")
                    : mark_tr("Plays harder than its usual {}."),
                level.character->rating));
        }
    } else if (!level.guest.empty()) {
        ui.text(level.guest, Tone::Accent, Font::Bold);
        ui.caption(language.tr("The engine that you chose. These games are not rated."));
    } else {
        ui.text(level_name(language, level.rating), Tone::Accent, Font::Bold);
        ui.caption(level_description(language, level.rating));
    }
}

}  // namespace

LevelChange draw_level(Widgets& ui, LevelShown level) {
    constexpr int step = 50;
    const Language& language = ui.language();
    LevelChange change;
    const std::string value =
        level.rating < full_strength_rating ? std::to_string(level.rating) : language.tr("Highest");
    if (ui.slider(language.tr("Level"), value, level.rating,
                  {lowest_rating, full_strength_rating, step})) {
        change.rating = level.rating;
    }
    draw_level_words(ui, level);
    change.drops_character = level.character && ui.link(language.tr("Play with no character"));
    if (ui.toggle(language.tr("Match my level"), level.matches)) {
        change.matches = level.matches;
    }
    if (level.matches) {
        ui.caption(language.tr("The level follows your results, so that games stay even."));
    }
    return change;
}

}  // namespace ferz
